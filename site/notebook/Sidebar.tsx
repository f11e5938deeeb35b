// Starter notebooks, saved notebooks, the open notebook's files, and the offline download.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, ErrorMessage } from "../components/fields.tsx";
import { FilePicker, useFileDrop } from "../components/files.tsx";
import { Card } from "../components/panels.tsx";
import { downloadFile } from "../runtime/tasks.ts";
import {
  downloadAllAssets,
  downloadProgress,
  missingByteCount,
  refreshMissingByteCount,
  TOTAL_BYTE_COUNT,
} from "./assets.ts";
import { addDataFile, removeDataFile } from "./editing.ts";
import { formatSize } from "./files.ts";
import { serializeIpynb, serializeScript } from "./formats.ts";
import { Icon } from "./Icon.tsx";
import type { Notebook } from "./model.ts";
import { getNotebookHref, importNotebookFile, openNewNotebook } from "./routing.ts";
import { cellResults } from "./runner.ts";
import { STARTERS } from "./starters.ts";
import { deleteNotebook, getOpenNotebookId, listSavedNotebooks } from "./store.ts";

function NotebookLink({ id, children }: { id: string; children: VNode | string }): VNode {
  return (
    <a href={getNotebookHref(id)} aria-current={id === getOpenNotebookId() || undefined}>
      {children}
    </a>
  );
}

function StarterList(): VNode {
  return (
    <Card title="Build it yourself">
      <ol class="notebook-list">
        {[...STARTERS].map(([id, { title }], index) => (
          <li key={id}>
            <NotebookLink id={id}>
              <span>
                <b>{index + 1}</b> {title}
              </span>
            </NotebookLink>
          </li>
        ))}
      </ol>
    </Card>
  );
}

function SavedList(): VNode {
  const [error, setError] = useState("");
  const saved = listSavedNotebooks();
  return (
    <Card title="Your notebooks">
      {saved.length ? (
        <ul class="notebook-list">
          {saved.map(({ id, title }) => (
            <li key={id}>
              <NotebookLink id={id}>{title || "Untitled"}</NotebookLink>
              <Button
                variant="quiet"
                label={`Delete ${title || "Untitled"}`}
                onClick={() => deleteNotebook(id)}
              >
                <Icon name="delete" />
              </Button>
            </li>
          ))}
        </ul>
      ) : (
        <p class="note">Whatever you change is saved on this device.</p>
      )}
      <div class="row">
        <Button onClick={() => openNewNotebook()}>New</Button>
        <FilePicker
          label="Open a .py or .ipynb"
          onFile={async (file) => setError(await importNotebookFile(file))}
        />
      </div>
      <ErrorMessage text={error} />
    </Card>
  );
}

function FileList({ notebook }: { notebook: Notebook }): VNode {
  const [error, setError] = useState("");
  const addFile = async (file: File) => setError(await addDataFile(file));
  useFileDrop(async (file) =>
    setError(await (/\.(py|ipynb)$/i.test(file.name) ? importNotebookFile : addDataFile)(file)),
  );
  const stem =
    notebook.title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "notebook";
  const getOutputs = (id: string) => {
    const result = cellResults.peek().get(id);
    const isCurrent = result?.source === notebook.cells.find((cell) => cell.id === id)?.source;
    return result && isCurrent ? result.outputs : [];
  };
  return (
    <Card title="Files">
      {notebook.files.length > 0 && (
        <ul class="notebook-list">
          {notebook.files.map((file) => (
            <li key={file.name}>
              <span>{file.name}</span>
              <small>{formatSize(file.size)}</small>
              <Button
                variant="quiet"
                label={`Remove ${file.name}`}
                onClick={() => removeDataFile(file)}
              >
                <Icon name="delete" />
              </Button>
            </li>
          ))}
        </ul>
      )}
      <div class="row">
        <FilePicker label="Add a CSV" onFile={addFile} />
      </div>
      <ErrorMessage text={error} />
      <div class="row">
        <Button onClick={() => downloadFile(`${stem}.py`, serializeScript(notebook))}>
          Save as .py
        </Button>
        <Button onClick={() => downloadFile(`${stem}.ipynb`, serializeIpynb(notebook, getOutputs))}>
          Save as .ipynb
        </Button>
      </div>
    </Card>
  );
}

function OfflineStatus(): VNode {
  const [error, setError] = useState("");
  useEffect(() => void refreshMissingByteCount(), []);
  const downloadAll = () => {
    setError("");
    downloadAllAssets().then(
      (isStored) =>
        isStored ||
        setError("This browser did not keep the files. Free some space, reload, and try again."),
      () => setError("The download did not finish. Check the connection, and try again."),
    );
  };
  const missing = missingByteCount.value;
  // Over plain http, a browser has no cache to keep it in.
  const canCache = "caches" in window;
  return (
    <Card title="On this device">
      <p class="note" role="status">
        {canCache && missing === 0
          ? "Python and all of its libraries are kept here, and work offline."
          : `Python and its libraries are ${formatSize(TOTAL_BYTE_COUNT)} in all, and are downloaded only when your code needs them.`}
      </p>
      {canCache && !!missing && (
        <div class="row">
          <Button disabled={!!downloadProgress.value} onClick={downloadAll}>
            {`Keep for offline use (${formatSize(missing)})`}
          </Button>
        </div>
      )}
      <ErrorMessage text={error} />
    </Card>
  );
}

export function Sidebar({ notebook, canRun }: { notebook: Notebook; canRun: boolean }): VNode {
  return (
    <div class="notebook-sidebar">
      <StarterList />
      <SavedList />
      <FileList notebook={notebook} />
      {canRun && <OfflineStatus />}
    </div>
  );
}
