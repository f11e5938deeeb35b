// What a link to a lesson contains: only what its sender sees there.
import { signal } from "@preact/signals";
import { isDeepEqual, isJsonObject, type JsonObject } from "./json.ts";
import { createLessonUrl, encodeLinkState } from "./links.ts";
import type { AppState } from "./schema.ts";
import { DEFAULT_STATE, getFields, type SliceName } from "./slices.ts";

const omitFields = (fields: JsonObject, names: string[]): JsonObject =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));

/** A prior remembers the parameters of the kinds that are not selected. */
function omitUnusedParameters(prior: unknown): unknown {
  if (!isJsonObject(prior) || !("heights" in prior)) return prior;
  if (prior.kind === "beta") return omitFields(prior, ["heights"]);
  return omitFields(prior, prior.kind === "drawn" ? ["a", "b"] : ["a", "b", "heights"]);
}

function listHiddenFields(path: string, name: SliceName, state: AppState): string[] {
  if (name === "suspects") {
    const { mode } = state.suspects;
    const isGame = mode === "witness" || mode === "hidden";
    return [
      ...(isGame ? [] : ["beliefs", "clues", "reliability", "seed", "revealed"]),
      ...(mode === "table" ? [] : ["names", "weights", "rows"]),
      ...(mode === "trials" ? [] : ["successes", "success_chance", "queried_trials"]),
    ];
  }
  // Other lessons display the globe's tosses and prior, but not its figure.
  if (name === "globe" && path !== "globe")
    return ["guess", "step", "drawing", "zoom", "multiples", "revealed"];
  return [];
}

function getVisibleFields(path: string, name: SliceName, state: AppState): JsonObject {
  const fields = omitFields(getFields(state, name), listHiddenFields(path, name, state));
  const defaults = getFields(DEFAULT_STATE, name);
  return Object.fromEntries(
    Object.entries(fields)
      .filter(([field, value]) => !isDeepEqual(value, defaults[field]))
      .map(([field, value]) => [field, field === "prior" ? omitUnusedParameters(value) : value]),
  );
}

/** A page that has its own link format sets this while it is mounted. Share then uses its query. */
export const customShareQuery = signal<(() => string) | undefined>(undefined);

interface SharedPage {
  path: string;
  slices: readonly SliceName[];
}

export function createShareQuery({ path, slices }: SharedPage, state: AppState): string {
  const { code } = state.practice;
  if (path === "practice") return code && `code=${encodeURIComponent(code)}`;
  const names = slices.filter((name) => name !== "student");
  if (!names.length) return "";
  return encodeLinkState(
    Object.fromEntries(names.map((name) => [name, getVisibleFields(path, name, state)])),
  );
}

export function createEmbedCode(page: SharedPage & { name: string }, state: AppState): string {
  const url = createLessonUrl(page.path, `embed&${createShareQuery(page, state)}`);
  const escapeAttribute = (text: string) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const title = escapeAttribute(`${page.name} · Small Worlds`);
  return `<iframe src="${escapeAttribute(url)}" title="${title}" width="900" height="500" style="border:0;max-width:100%"></iframe>`;
}
