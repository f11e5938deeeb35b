import type { QuestionView } from "../../generated/schemas.ts";
import { openOverlay } from "../../state/overlay.ts";
import { navigateTo } from "../../state/route.ts";
import { PAGES } from "../registry.ts";

/** Opens a built-in problem's numbers in its lesson, as an overlay. */
export function openSolution({ lesson, title, lesson_state: state }: QuestionView): void {
  const { data, prior, interval, ...fields } = state;
  const [dataSlice, ...otherSlices] = PAGES.find(({ path }) => path === lesson)?.slices ?? [];
  const slices: Record<string, object> = Object.fromEntries(otherSlices.map((name) => [name, {}]));
  if (interval) slices.interval = interval;
  slices[lesson] =
    lesson === "suspects" && "rows" in fields ? { ...fields, mode: "table" } : fields;
  if (dataSlice) slices[dataSlice] = { ...slices[dataSlice], data, prior };
  openOverlay({ kind: "solution", route: lesson, title, returnRoute: "practice", slices });
  navigateTo(lesson);
}
