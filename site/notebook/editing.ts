// Edits to the open notebook's cells and files. A deletion offers Undo.
import * as v from "valibot";
import { showNotification } from "../state/notifications.ts";
import { encodeFile, formatSize, MAX_FILE_BYTES, writeReadingCode } from "./files.ts";
import {
  type Cell,
  createId,
  FileNameSchema,
  MAX_CELLS,
  MAX_FILES,
  type NotebookFile,
} from "./model.ts";
import { runningCellId, stopPython } from "./runner.ts";
import { getOpenNotebook, getOpenNotebookId, updateNotebook } from "./store.ts";

/** Focus the cell's editor, or else its first button, once it has been rendered. */
export function focusCell(id: string): void {
  setTimeout(() => {
    document.querySelector<HTMLElement>(`[data-cell="${id}"] :is(.cm-content, button)`)?.focus();
  });
}

export function setCellSource(id: string, source: string): void {
  updateNotebook(({ cells }) => ({
    cells: cells.map((cell) => (cell.id === id ? { ...cell, source } : cell)),
  }));
}

export function appendCell(kind: Cell["kind"], source = ""): void {
  if (getOpenNotebook().cells.length >= MAX_CELLS) {
    showNotification(`A notebook can have up to ${MAX_CELLS} cells.`);
    return;
  }
  const cell = { id: createId(), kind, source };
  updateNotebook(({ cells }) => ({ cells: [...cells, cell] }));
  focusCell(cell.id);
}

/** Focus the next code cell, and add one if there is none. */
export function advanceFocus(id: string): void {
  const cells = getOpenNotebook().cells.filter(({ kind }) => kind === "code");
  const index = cells.findIndex((cell) => cell.id === id);
  const next = cells[index + 1];
  if (next) focusCell(next.id);
  else if (cells[index]?.source.trim()) appendCell("code");
}

export function moveCell(id: string, offset: -1 | 1): void {
  const control = document.activeElement as HTMLElement | null;
  updateNotebook(({ cells }) => {
    const index = cells.findIndex((cell) => cell.id === id);
    return { cells: cells.toSpliced(index, 1).toSpliced(index + offset, 0, cells[index] as Cell) };
  });
  // Moving an element in the DOM drops its focus.
  setTimeout(() => control?.focus());
}

export function deleteCell(id: string): void {
  const [notebookId, { cells }] = [getOpenNotebookId(), getOpenNotebook()];
  const index = cells.findIndex((cell) => cell.id === id);
  const deleted = cells[index] as Cell;
  if (runningCellId.peek() === id) stopPython();
  updateNotebook(() => ({ cells: cells.toSpliced(index, 1) }));
  const neighbour = cells[index + 1] ?? cells[index - 1];
  if (neighbour) focusCell(neighbour.id);
  if (!deleted.source.trim()) return;
  const run = () =>
    updateNotebook(
      ({ cells }) => ({ cells: cells.toSpliced(index, 0, { ...deleted, id: createId() }) }),
      notebookId,
    );
  showNotification("The cell was deleted.", { label: "Undo", run });
}

const replaceFile = (files: NotebookFile[], file: NotebookFile) => [
  ...files.filter(({ name }) => name !== file.name),
  file,
];

/** Add `file`, and a cell that reads it. Resolves to an error message, or "" on success. */
export async function addDataFile(file: File): Promise<string> {
  const { name, size } = file;
  const others = getOpenNotebook().files.filter((each) => each.name !== name);
  if (others.reduce((sum, each) => sum + each.size, size) > MAX_FILE_BYTES)
    return `That is too large. A notebook holds up to ${formatSize(MAX_FILE_BYTES)} of files.`;
  if (!v.is(FileNameSchema, name))
    return "Give that file a shorter, plainer name, and add it again.";
  const notebookId = getOpenNotebookId();
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes || notebookId !== getOpenNotebookId()) return "That file could not be opened.";
  const { files } = getOpenNotebook();
  const previous = files.find((each) => each.name === name);
  if (!previous && files.length >= MAX_FILES)
    return `A notebook can have up to ${MAX_FILES} files.`;
  updateNotebook(() => ({ files: replaceFile(files, encodeFile(name, new Uint8Array(bytes))) }));
  if (previous) offerFileUndo(`${name} was replaced.`, previous);
  else if (/\.csv$/i.test(name)) appendCell("code", writeReadingCode(name));
  return "";
}

function offerFileUndo(message: string, file: NotebookFile): void {
  const notebookId = getOpenNotebookId();
  const run = () =>
    updateNotebook(({ files }) => ({ files: replaceFile(files, file) }), notebookId);
  showNotification(message, { label: "Undo", run });
}

export function removeDataFile(file: NotebookFile): void {
  updateNotebook(({ files }) => ({ files: files.filter(({ name }) => name !== file.name) }));
  offerFileUndo(`${file.name} was removed.`, file);
}
