// Jobs other than drawing: reading data, and exporting files.
import { signal } from "@preact/signals";
import { reportFramedDownload } from "../offline/sandbox.ts";
import { showNotification } from "../state/notifications.ts";
import { failureMessage, type Reply, runtime, runtimeStatus, startRuntime } from "./client.ts";
import type { OperationName, OperationRequest, OperationResponse } from "./protocol.ts";
import { lessonRequest } from "./view.ts";

export const MAX_FILE_BYTES = 20 * 2 ** 20;

/** What is being worked on, for the progress bar. */
export const activeTaskLabel = signal("");
let taskQueue: Promise<unknown> = Promise.resolve();
let cancelFileRead = () => {};

/** Python has no request to cancel until the task's file has been read. */
export function cancelTask(): void {
  cancelFileRead();
  runtime.cancelTask();
}

/** Resolves to null if the task is cancelled first. */
function readAttachment(file: Blob): Promise<ArrayBuffer | null> {
  return new Promise((resolve, reject) => {
    cancelFileRead = () => resolve(null);
    file.arrayBuffer().then(resolve, reject);
  });
}

function runTask<T>(label: string, request: object, file?: Blob): Promise<Reply<T> | undefined> {
  // Not every page has a Try again button, so asking for a task is a retry too.
  if (runtimeStatus.peek() === "failed") void startRuntime();
  const job = async () => {
    activeTaskLabel.value = label;
    try {
      const attachment = file && (await readAttachment(file));
      if (attachment === null) return undefined;
      const reply = await runtime.sendRequest<T>("task", request, attachment);
      return (
        reply ?? (runtimeStatus.peek() === "failed" ? { error: failureMessage.peek() } : undefined)
      );
    } catch {
      return { error: "That file could not be opened. If it is a folder, choose a file in it." };
    } finally {
      activeTaskLabel.value = "";
      // The closure would keep the file's bytes in memory.
      cancelFileRead = () => {};
    }
  };
  const result = taskQueue.then(job);
  taskQueue = result;
  return result;
}

/** Queue a Python operation. `label` is for the progress bar, and `file` is its attachment. */
export const runOperation = <Name extends OperationName>(
  label: string,
  op: Name,
  request: OperationRequest<Name>,
  file?: Blob,
): Promise<Reply<OperationResponse<Name>> | undefined> => runTask(label, { op, ...request }, file);

/** Run an operation on a file, unless it is too large to send to the worker. */
export async function runFileOperation<Name extends OperationName>(
  op: Name,
  request: OperationRequest<Name>,
  file: Blob,
): Promise<Reply<OperationResponse<Name>> | undefined> {
  if (file.size > MAX_FILE_BYTES)
    return { error: "That file is over 20 MB, the most that can be read." };
  return runOperation("Reading the file", op, request, file);
}

// Safari and Android's Chrome append ".txt" to the name of a blob that has no type.
const MIME_TYPES: Record<string, string> = {
  csv: "text/csv",
  html: "text/html",
  ipynb: "application/x-ipynb+json",
  json: "application/json",
  pdf: "application/pdf",
  png: "image/png",
  py: "text/x-python",
  svg: "image/svg+xml",
  txt: "text/plain",
  zip: "application/zip",
};

export function downloadFile(name: string, content: BlobPart): void {
  const type = MIME_TYPES[name.slice(name.lastIndexOf(".") + 1)] ?? "application/octet-stream";
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  reportFramedDownload();
}

/** A figure, table or script of the lesson as it stands. */
export async function requestExport(
  what: Partial<OperationRequest<"export">>,
): Promise<ArrayBuffer | undefined> {
  const reply = await runTask<object>("Making the file", {
    op: "export",
    ...lessonRequest,
    ...what,
  });
  if (reply?.error === undefined) return reply?.buffers[0];
  showNotification(reply.error);
  return undefined;
}

export async function saveExport(
  name: string,
  format: OperationRequest<"export">["format"],
  what: Partial<OperationRequest<"export">>,
): Promise<void> {
  const file = `small-worlds-${lessonRequest.lesson}-${name}.${format}`;
  const bytes = await requestExport({ format, ...what });
  if (bytes) downloadFile(file, bytes);
}
