// Run cells in order in the sandbox, and hold their results. The state is at module level, so a
// cell keeps running while the student visits a lesson.
import { batch, signal } from "@preact/signals";
import { release } from "../runtime/release.ts";
import { loadAsset } from "./assets.ts";
import { decodeFile } from "./files.ts";
import { type Notebook, SETUP_ID } from "./model.ts";
import type { Output } from "./sandbox/protocol.ts";
import { Sandbox, type SandboxStatus } from "./sandbox/Sandbox.ts";

const RENDER_INTERVAL_MS = 80;
const MAX_OUTPUT_BLOCKS = 500;

export interface CellResult {
  status: "queued" | "running" | SandboxStatus;
  /** The code that produced `outputs`. */
  source: string;
  outputs: Output[];
}

interface Job {
  id: string;
  source: string;
  notebook: Notebook;
}

/** By cell id. */
export const cellResults = signal<ReadonlyMap<string, CellResult>>(new Map());
export const runningCellId = signal<string | undefined>(undefined);
export const lastFinishedCellId = signal<string | undefined>(undefined);

let notebookId = "";
let sandbox: Sandbox | undefined;
let executedSetup = "";
let writtenFiles = new Map<string, string>();
let queue: Job[] = [];
/** Incremented to discard the results of a job that is still finishing. */
let generation = 0;

function setResult(id: string, result: CellResult | undefined): void {
  const results = new Map(cellResults.peek());
  if (result) results.set(id, result);
  else results.delete(id);
  cellResults.value = results;
}

function clearQueue(): void {
  for (const { id } of queue.splice(0)) setResult(id, undefined);
}

/** End the Python process. The next run starts a new one. */
export function stopPython(): void {
  clearQueue();
  sandbox?.terminate();
}

/** End the Python process, and discard every output. */
export function resetPython(): void {
  stopPython();
  generation += 1;
  batch(() => {
    cellResults.value = new Map();
    runningCellId.value = lastFinishedCellId.value = undefined;
  });
}

/** Notebooks never share a process, so one cannot read another's variables or files. */
export function selectNotebook(id: string): void {
  if (id !== notebookId) resetPython();
  notebookId = id;
}

function getSandbox(): Sandbox {
  if (!sandbox || sandbox.isTerminated) {
    // A narrower figure keeps its text legible on a phone.
    sandbox = new Sandbox(loadAsset, innerWidth < 600 ? 3.6 : 6.4);
    executedSetup = "";
    writtenFiles = new Map();
  }
  return sandbox;
}

function syncFiles(target: Sandbox, { files }: Notebook): void {
  const current = new Map(files.map(({ name, content }) => [name, content]));
  for (const name of writtenFiles.keys()) if (!current.has(name)) target.writeFile(name, undefined);
  for (const file of files) {
    if (writtenFiles.get(file.name) !== file.content) target.writeFile(file.name, decodeFile(file));
  }
  writtenFiles = current;
}

function appendOutput(outputs: Output[], output: Output): void {
  const last = outputs.at(-1);
  const isStream = (each: Output) => each.kind === "stdout" || each.kind === "stderr";
  // Past the limit, interleaved stdout and stderr share one block, which bounds the DOM's size.
  const isFull = outputs.length >= MAX_OUTPUT_BLOCKS;
  if (last && isStream(last) && isStream(output) && (last.kind === output.kind || isFull))
    outputs[outputs.length - 1] = { ...last, text: last.text + output.text };
  else if (outputs.length < 2 * MAX_OUTPUT_BLOCKS) outputs.push(output);
}

async function runJob({ id, source, notebook }: Job): Promise<SandboxStatus> {
  const [target, jobGeneration, outputs] = [getSandbox(), generation, [] as Output[]];
  let timer: ReturnType<typeof setTimeout> | undefined;
  const publishResult = (status: CellResult["status"]) => {
    clearTimeout(timer);
    timer = undefined;
    if (jobGeneration === generation) setResult(id, { status, source, outputs: [...outputs] });
  };
  const handleOutput = (output: Output) => {
    appendOutput(outputs, output);
    timer ??= setTimeout(() => publishResult("running"), RENDER_INTERVAL_MS);
  };
  publishResult("running");
  syncFiles(target, notebook);
  let status: SandboxStatus = "ok";
  if (notebook.setup !== executedSetup) {
    status = await target.runCell(SETUP_ID, notebook.setup, handleOutput);
    if (status === "ok") executedSetup = notebook.setup;
  }
  if (status === "ok") status = await target.runCell(id, source, handleOutput);
  publishResult(status);
  return status;
}

async function drainQueue(): Promise<void> {
  const queueGeneration = generation;
  for (let job = queue.shift(); job; job = queue.shift()) {
    runningCellId.value = job.id;
    const status = await runJob(job);
    if (queueGeneration !== generation) return;
    lastFinishedCellId.value = job.id;
    // Later cells usually depend on the one that failed.
    if (status !== "ok") clearQueue();
  }
  runningCellId.value = undefined;
}

/** Queue the code cells of `notebook` whose ids are in `ids`. */
export function runCells(notebook: Notebook, ids: string[]): void {
  if (release.embedded) return;
  for (const { id, kind, source } of notebook.cells) {
    if (kind !== "code" || !ids.includes(id) || id === runningCellId.peek()) continue;
    queue = [...queue.filter((job) => job.id !== id), { id, source, notebook }];
    setResult(id, { status: "queued", source, outputs: [] });
  }
  if (runningCellId.peek() === undefined) void drainQueue();
}
