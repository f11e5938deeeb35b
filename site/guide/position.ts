// Which page of a step applies to the current state.
import { satisfiesCondition } from "./conditions.ts";
import type { Answer, GuidePage, PredictPage } from "./types.ts";

/** The index of the first page from `start` whose `when` holds, or -1. */
export const findApplicablePage = (pages: GuidePage[], start: number, state: object): number =>
  pages.findIndex(
    (page, index) =>
      index >= start && (page.kind !== "explain" || satisfiesCondition(state, page.when)),
  );

/** An explanation is shown only while the action that it explains is still in effect. */
export function resolvePageIndex(pages: GuidePage[], storedIndex: number, state: object): number {
  const index = findApplicablePage(pages, storedIndex, state);
  if (index >= 0 && pages[index]?.kind !== "explain") return index;
  const actIndex = pages.slice(0, storedIndex).findLastIndex(({ kind }) => kind === "act");
  const actPage = pages[actIndex];
  const isUndone = actPage?.kind === "act" && !satisfiesCondition(state, actPage.until);
  return isUndone || index < 0 ? Math.max(0, actIndex) : index;
}

/** `response` is the index of a choice, or the number typed. */
export const findAnswer = (
  { answers, number }: PredictPage,
  response: number,
): Answer | undefined =>
  number
    ? answers.find(({ range }) => range && range[0] <= response && response <= range[1])
    : answers[response];
