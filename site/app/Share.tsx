// Exports work as a link, a QR code, embed code or a file, and opens a saved file.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, CopyField, ErrorMessage } from "../components/fields.tsx";
import { FilePicker } from "../components/files.tsx";
import { closeDialog, Disclosure } from "../components/panels.tsx";
import { SharedLink } from "../components/SharedLink.tsx";
import { currentLesson } from "../lessons/registry.ts";
import { downloadFile, MAX_FILE_BYTES } from "../runtime/tasks.ts";
import { createLessonUrl, MAX_LINK_LENGTH } from "../state/links.ts";
import { showNotification } from "../state/notifications.ts";
import { activeOverlay } from "../state/overlay.ts";
import { createEmbedCode, createShareQuery, customShareQuery } from "../state/sharing.ts";
import { appState } from "../state/store.ts";
import { exportWork, importWork, parseSavedWork, WorkFileError } from "../state/workFile.ts";

export function downloadWork(): void {
  downloadFile("small-worlds-work.json", JSON.stringify(exportWork()));
}

/** Returns an error message, or "" on success. */
async function openWorkFile(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES)
    return "That file did not open: it is too large to be saved work.";
  try {
    importWork(parseSavedWork(await file.text()), "Replaced by a file");
  } catch (error) {
    return error instanceof WorkFileError && error.code === "newer"
      ? "That file did not open: it is from a newer Small Worlds."
      : "That file did not open: it is damaged, or is not saved work.";
  }
  closeDialog();
  showNotification("Your file is open. Anything that it replaced is in History, under Settings.");
  return "";
}

function LinkSection(): VNode {
  const page = currentLesson.value;
  const query = customShareQuery.value?.() ?? createShareQuery(page, appState.value);
  const link = createLessonUrl(page.path, query);
  if (link.length > MAX_LINK_LENGTH)
    return <p>There is too much here for a link. Save it as a file instead.</p>;
  if (!query.startsWith("s=")) {
    const label =
      page.path === "practice"
        ? "A link to these problems, without your name or answers"
        : page.path === "python"
          ? "A link to this notebook, with its files but not its output"
          : "A link to this page";
    return <SharedLink label={label} link={link} />;
  }
  return (
    <>
      <SharedLink label="A link to this lesson, exactly as it stands" link={link} />
      <Disclosure title="Embed in slides or notes">
        <p class="note">Only the figure and its controls. It never touches anyone’s saved work.</p>
        <CopyField
          label="Embed code"
          buttonLabel="Copy embed code"
          value={createEmbedCode(page, appState.value)}
        />
      </Disclosure>
    </>
  );
}

export function Share(): VNode {
  const [errorMessage, setErrorMessage] = useState("");
  return (
    <>
      <LinkSection />
      <div class="row">
        <Button onClick={downloadWork}>Save all my work as a file</Button>
        <FilePicker
          label="Open saved work"
          onFile={async (file) => setErrorMessage(await openWorkFile(file))}
        />
      </div>
      {activeOverlay.value && (
        <p class="note">
          The file holds your own work. To include what is on the screen, choose “Keep as my work”
          first.
        </p>
      )}
      <ErrorMessage text={errorMessage} />
    </>
  );
}
