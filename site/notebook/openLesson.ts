// "Open in Python": the open lesson's variables and script, as a notebook.
import { currentLesson } from "../lessons/registry.ts";
import { runOperation } from "../runtime/tasks.ts";
import { lessonRequest } from "../runtime/view.ts";
import { MAX_LINK_LENGTH } from "../state/links.ts";
import { showNotification } from "../state/notifications.ts";
import { navigateTo } from "../state/route.ts";
import { encodeNotebookQuery } from "./link.ts";
import { createNotebook } from "./model.ts";

const SCRIPT_NOTE =
  "The script below works out the lesson’s numbers from scratch. It may give new values to the names above: Restart Python brings them back.";

export async function openLessonInPython(): Promise<void> {
  const lesson = currentLesson.peek();
  const reply = await runOperation("Writing the notebook", "notebook.export_lesson", lessonRequest);
  if (!reply || lesson !== currentLesson.peek()) return;
  if (reply.error !== undefined) return showNotification(reply.error);
  const notebook = createNotebook(
    `From the lesson: ${lesson.name}`,
    [
      { kind: "code", source: reply.first_cell },
      { kind: "text", source: SCRIPT_NOTE },
      { kind: "code", source: reply.script.trimEnd() },
    ],
    reply.setup,
  );
  const query = encodeNotebookQuery(notebook);
  if (query.length <= MAX_LINK_LENGTH) navigateTo(`python?${query}`);
  else showNotification("There is too much data here for a notebook. Use Show the code instead.");
}
