import type { AnswerKeyRequestInput } from "../generated/schemas.ts";
import { downloadFile, runOperation } from "../runtime/tasks.ts";
import { showNotification } from "../state/notifications.ts";
import { createFileName } from "./format.ts";

export async function saveAnswerKey(request: AnswerKeyRequestInput): Promise<void> {
  const reply = await runOperation("Making the file", "assignments.export_answer_key", request);
  const fileName = createFileName(
    [request.assignment?.title ?? request.code ?? "", "answer key"],
    "csv",
  );
  if (reply?.error !== undefined) showNotification(reply.error);
  else if (reply?.buffers[0]) downloadFile(fileName, reply.buffers[0]);
}
