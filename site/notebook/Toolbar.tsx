// The notebook's title, what Python is doing, and the controls that affect every cell.
import type { VNode } from "preact";
import { Button } from "../components/fields.tsx";
import { release } from "../runtime/release.ts";
import { downloadProgress, missingCoreByteCount } from "./assets.ts";
import { STATUS_MESSAGES } from "./CellOutput.tsx";
import { formatSize } from "./files.ts";
import { Icon } from "./Icon.tsx";
import { MAX_TITLE_LENGTH, type Notebook } from "./model.ts";
import { cellResults, lastFinishedCellId, runCells, runningCellId, stopPython } from "./runner.ts";
import { updateNotebook } from "./store.ts";

function RunProgress(): VNode | null {
  const progress = downloadProgress.value;
  if (!progress) {
    if (runningCellId.value)
      return (
        <span key="running" class="run-progress">
          Running…
        </span>
      );
    const size = missingCoreByteCount.value;
    return size ? (
      <span class="run-progress">{`The first run downloads ${formatSize(size)}`}</span>
    ) : null;
  }
  const { label, received, total } = progress;
  return (
    <span class="run-progress">
      {`Downloading ${label}: ${(received / 1e6).toFixed(1)} of ${formatSize(total)}`}
      <progress aria-label={`Downloading ${label}`} value={received} max={total} />
    </span>
  );
}

/** For screen readers, since the output appears away from the focus. */
function RunAnnouncer(): VNode {
  const result = runningCellId.value
    ? undefined
    : cellResults.value.get(lastFinishedCellId.value ?? "");
  const summary = result?.outputs.at(-1)?.text.slice(0, 200) ?? "";
  return (
    <span class="visually-hidden" role="status">
      {result && (STATUS_MESSAGES[result.status] ?? `Finished. ${summary}`)}
    </span>
  );
}

export function Toolbar({ notebook }: { notebook: Notebook }): VNode {
  const codeIds = notebook.cells.filter(({ kind }) => kind === "code").map(({ id }) => id);
  return (
    <div class="notebook-toolbar">
      <input
        type="text"
        aria-label="Notebook title"
        placeholder="Untitled"
        maxLength={MAX_TITLE_LENGTH}
        value={notebook.title}
        onInput={({ currentTarget: { value } }) => updateNotebook(() => ({ title: value }))}
      />
      <RunProgress />
      {codeIds.length > 1 && !release.embedded && (
        <Button onClick={() => runCells(notebook, codeIds)}>Run all</Button>
      )}
      <Button variant="stop-button" disabled={!runningCellId.value} onClick={stopPython}>
        <Icon name="stop" /> Stop
      </Button>
      <RunAnnouncer />
    </div>
  );
}
