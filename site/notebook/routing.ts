// Choose the open notebook from the URL's query. Opening a notebook never runs it.
import { effect, untracked } from "@preact/signals";
import * as v from "valibot";
import { describeLinkError } from "../state/links.ts";
import { showNotification } from "../state/notifications.ts";
import { currentRoute, navigateTo, routeQuery } from "../state/route.ts";
import { decodeFile } from "./files.ts";
import { parseIpynb, parseScript } from "./formats.ts";
import { decodeNotebookQuery, LINK_PARAMETER } from "./link.ts";
import { createId, MAX_CELLS, type Notebook, NotebookSchema } from "./model.ts";
import { createDataNotebook, STARTERS, WELCOME_NOTEBOOK } from "./starters.ts";
import {
  getOpenNotebookId,
  isNotebookSaved,
  listSavedNotebooks,
  openNotebook,
  saveNotebook,
} from "./store.ts";

const MAX_IMPORT_BYTES = 20_000_000;

export const getNotebookHref = (id: string): string => `#/python?notebook=${id}`;

/** The 64-bit FNV-1a hash of the content. crypto.subtle is unavailable over plain http. */
function getContentId(notebook: Notebook): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(notebook)))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}

/** The same content has the same id, so opening a link again resumes the student's edits. */
function openByContent(notebook: Notebook): void {
  const id = getContentId(notebook);
  openNotebook(id, notebook);
  if (!isNotebookSaved(id)) return;
  const run = () => openNewNotebook(notebook);
  showNotification("This notebook has your earlier changes.", { label: "Open the original", run });
}

function openById(id: string): void {
  if (STARTERS.has(id) || isNotebookSaved(id)) openNotebook(id, STARTERS.get(id));
  else showNotification("That notebook is not on this device. To send one, use Share.");
}

function applyQuery(query: URLSearchParams): void {
  const [id, data] = [query.get("notebook"), query.get("data")];
  if (query.has(LINK_PARAMETER)) {
    const notebook = decodeNotebookQuery(query);
    // This throws now for a corrupt file, rather than when a cell runs.
    for (const file of notebook.files) decodeFile(file);
    openByContent(notebook);
  } else if (data !== null) {
    openByContent(v.parse(NotebookSchema, createDataNotebook(data)));
  } else if (id !== null) {
    openById(id);
  }
}

function followQuery(query: URLSearchParams): void {
  try {
    applyQuery(query);
  } catch (error) {
    showNotification(describeLinkError(error));
  }
  if (getOpenNotebookId()) return;
  const [latest] = listSavedNotebooks();
  if (latest) openById(latest.id);
  else openByContent(WELCOME_NOTEBOOK);
}

/** Call once, when the page's chunk loads. */
export function startNotebookRouting(): void {
  effect(() => {
    const query = routeQuery.value;
    if (currentRoute.value === "python") untracked(() => followQuery(query));
  });
  // Once a notebook is edited, the URL must not go on describing its original content.
  effect(() => {
    const [id, query] = [getOpenNotebookId(), routeQuery.value];
    const hasContent = query.has(LINK_PARAMETER) || query.has("data");
    if (currentRoute.value === "python" && hasContent && isNotebookSaved(id))
      history.replaceState(null, "", getNotebookHref(id));
  });
}

/** Save `notebook` under a new id, and open it. The default is a blank notebook. */
export function openNewNotebook(notebook?: Notebook): void {
  const id = createId();
  saveNotebook(id, notebook);
  navigateTo(`python?notebook=${id}`);
}

/** Resolves to an error message, or "" on success. */
export async function importNotebookFile(file: File): Promise<string> {
  const [, title = "", extension] = file.name.match(/^(.*)\.(py|ipynb)$/i) ?? [];
  if (!extension) return "Choose a .py or .ipynb file. For data, choose “Add a CSV”.";
  if (file.size > MAX_IMPORT_BYTES) return "That file is over 20 MB, the most that can be opened.";
  try {
    const parse = extension.toLowerCase() === "py" ? parseScript : parseIpynb;
    openNewNotebook(v.parse(NotebookSchema, parse(title, await file.text())));
    return "";
  } catch {
    return `That file did not open. It is damaged, or has over ${MAX_CELLS} cells or a very long one.`;
  }
}
