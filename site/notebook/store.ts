// Saved notebooks, and which notebook is open. A notebook is saved from its first edit.
import { batch, signal } from "@preact/signals";
import * as v from "valibot";
import { showNotification } from "../state/notifications.ts";
import { defineCollection } from "../state/records.ts";
import { createNotebook, type Notebook, NotebookSchema } from "./model.ts";
import { selectNotebook } from "./runner.ts";

const BLANK = createNotebook("Untitled", [{ kind: "code", source: "" }]);

const { files: filesSchema, ...documentEntries } = NotebookSchema.entries;

const documents = defineCollection("notebook", {
  schema: v.object({ ...documentEntries, editedAt: v.number() }),
  createDefault: () => ({ title: BLANK.title, setup: "", cells: BLANK.cells, editedAt: 0 }),
  describe: ({ title }) => `Python notebook: ${title}`,
});

// Files are stored apart from cells, so that typing does not rewrite them.
const fileLists = defineCollection("notebook-files", {
  schema: filesSchema,
  createDefault: () => [],
  describe: (files) => `Notebook files: ${files.map(({ name }) => name).join(", ")}`,
});

/** The unedited content of each starter, link or file that was opened in this visit. */
const originals = new Map<string, Notebook>();
const openId = signal("");

export const getOpenNotebookId = (): string => openId.value;
export const isNotebookSaved = (id: string): boolean => documents.get(id).exists;
export const getOriginal = (id: string): Notebook | undefined => originals.get(id);

export function getNotebook(id: string): Notebook {
  const [{ title, setup, cells }, files] = [documents.get(id).value, fileLists.get(id).value];
  return isNotebookSaved(id) ? { title, setup, cells, files } : (originals.get(id) ?? BLANK);
}

export const getOpenNotebook = (): Notebook => getNotebook(openId.value);

/** `original` is shown until the notebook is edited. */
export function openNotebook(id: string, original?: Notebook): void {
  if (original) originals.set(id, original);
  batch(() => {
    selectNotebook(id);
    openId.value = id;
  });
}

export function saveNotebook(id: string, { files, ...document }: Notebook = BLANK): void {
  const fileList = fileLists.get(id);
  batch(() => {
    if (files !== fileList.peek() && (files.length || fileList.exists)) fileList.set(files);
    documents.get(id).set({ ...document, editedAt: Date.now() });
  });
}

export function updateNotebook(
  getChanges: (notebook: Notebook) => Partial<Notebook>,
  id = openId.peek(),
): void {
  const notebook = getNotebook(id);
  saveNotebook(id, { ...notebook, ...getChanges(notebook) });
}

/** Most recently edited first. */
export function listSavedNotebooks(): { id: string; title: string }[] {
  return documents
    .listIds()
    .map((id) => ({ id, ...documents.get(id).value }))
    .sort((first, second) => second.editedAt - first.editedAt);
}

export function deleteNotebook(id: string): void {
  const notebook = getNotebook(id);
  batch(() => {
    documents.get(id).delete();
    fileLists.get(id).delete();
  });
  const run = () => saveNotebook(id, notebook);
  showNotification(`“${notebook.title}” was deleted.`, { label: "Undo", run });
}
