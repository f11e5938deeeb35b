// The notebook's worker. It has no network or storage: the page sends it every byte.
import type { PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import { hideResolvedSymbols } from "../../runtime/pyodideInternals.ts";
import { installArchive } from "../../runtime/python.ts";
import { startInterpreter } from "./interpreter.ts";
import {
  type FromWorker,
  LIBRARIES,
  type LibraryName,
  MAX_MEMORY_BYTES,
  type RunStatus,
  type StartMessage,
  type ToWorker,
} from "./protocol.ts";
import { canSuspendPython } from "./suspension.ts";

let port: MessagePort;
let pyodide: PyodideAPI;
let session: PyProxy;
const canSuspend = canSuspendPython();
let isMemoryExhausted = false;

const sendMessage = (message: FromWorker) => port.postMessage(message);

const archives = new Map<LibraryName, ArrayBuffer>();
const pendingLibraries = new Set(LIBRARIES);
let resolveLibraryRequest: (() => void) | undefined;

/** Resolves when the page has replied, whether or not it could download the library. */
function requestLibrary(name: LibraryName): Promise<void> {
  sendMessage({ kind: "library", name });
  return new Promise((resolve) => {
    resolveLibraryRequest = resolve;
  });
}

function installLibrary(name: LibraryName): boolean {
  const archive = archives.get(name);
  if (!archive) return false;
  archives.delete(name);
  installArchive(pyodide.FS, archive);
  hideResolvedSymbols(pyodide);
  return true;
}

/** Python then raises MemoryError, long before the browser would kill the tab. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pageCount) {
    isMemoryExhausted = this.buffer.byteLength + pageCount * 2 ** 16 > MAX_MEMORY_BYTES;
    if (isMemoryExhausted) throw new RangeError(`memory limit is ${MAX_MEMORY_BYTES} bytes`);
    return grow.call(this, pageCount);
  };
}

async function startSession(message: StartMessage): Promise<void> {
  limitMemory();
  pyodide = await startInterpreter(message);
  session = pyodide
    .pyimport("notebook_kernel.startup")
    .start_session(
      (json: string) => sendMessage({ kind: "output", json }),
      canSuspend ? requestLibrary : undefined,
      installLibrary,
      message.figureWidth,
    );
}

async function runCell(cell: string, source: string): Promise<RunStatus> {
  if (canSuspend) return session.run_cell.callPromising(cell, source);
  // An import cannot wait for a download in this browser, so every archive must be here first.
  for (const name of pendingLibraries) {
    await requestLibrary(name);
    if (!archives.has(name)) return "download_failed";
    pendingLibraries.delete(name);
  }
  return session.run_cell(cell, source);
}

async function handleMessage(message: ToWorker): Promise<void> {
  if (message.kind === "start") {
    await startSession(message);
  } else if (message.kind === "run") {
    sendMessage({ kind: "done", status: await runCell(message.cell, message.source) });
  } else if (message.kind === "file") {
    const path = `/home/pyodide/${message.name}`;
    if (message.content) pyodide.FS.writeFile(path, message.content);
    else if (pyodide.FS.analyzePath(path).exists) pyodide.FS.unlink(path);
  }
}

const reportCrash = () =>
  sendMessage({ kind: "done", status: isMemoryExhausted ? "out_of_memory" : "crashed" });

function listenToPage({ ports }: MessageEvent): void {
  port = ports[0] as MessagePort;
  let queue = Promise.resolve();
  port.onmessage = ({ data }: MessageEvent<ToWorker>) => {
    // A library bypasses the queue, because the running cell is waiting for it.
    if (data.kind === "library") {
      if (data.archive) archives.set(data.name, data.archive);
      resolveLibraryRequest?.();
    } else {
      queue = queue.then(() => handleMessage(data)).catch(reportCrash);
    }
  };
}

addEventListener("message", listenToPage, { once: true });
addEventListener("error", (event) => {
  event.preventDefault();
  reportCrash();
});
