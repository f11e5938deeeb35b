// The notebooks that a teacher can attach to an assignment.
import { MAX_LINK_LENGTH } from "../state/links.ts";
import { encodeNotebookQuery } from "./link.ts";
import { STARTERS } from "./starters.ts";
import { getNotebook, listSavedNotebooks } from "./store.ts";

/** Each `query` opens its notebook on any device, as `#/python?query`. */
export function listNotebookChoices(): { title: string; query: string }[] {
  const starters = [...STARTERS].map(([id, { title }]) => ({ title, query: `notebook=${id}` }));
  const saved = listSavedNotebooks().map(({ id, title }) => ({
    title: `${title || "Untitled"} (yours)`,
    query: encodeNotebookQuery(getNotebook(id)),
  }));
  return [...starters, ...saved.filter(({ query }) => query.length <= MAX_LINK_LENGTH)];
}
