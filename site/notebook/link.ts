// A notebook as the query of a #/python link. This module is small, so that other pages can use it.
import * as v from "valibot";
import { decodeLinkQuery, encodeLinkQuery } from "../state/links.ts";
import { type Notebook, NotebookSchema } from "./model.ts";

export const LINK_PARAMETER = "n";

export const encodeNotebookQuery = (notebook: Notebook): string =>
  encodeLinkQuery(LINK_PARAMETER, notebook);

/** Throws if `query` does not hold a valid notebook. */
export const decodeNotebookQuery = (query: URLSearchParams): Notebook =>
  v.parse(NotebookSchema, decodeLinkQuery(query, LINK_PARAMETER));
