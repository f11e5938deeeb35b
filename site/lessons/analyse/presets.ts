// Published data to try.
import type { StatePatch } from "../../state/schema.ts";
import { FLAT_PRIOR } from "../../state/schema.ts";

function createTallyPreset(
  counts: Record<string, number>,
  source: string,
  threshold: number,
): StatePatch {
  const dataset = {
    categories: Object.keys(counts),
    counts: Object.values(counts),
    runs: null,
    switches: null,
    success: 0,
    notes: [],
    groups: [],
  };
  const settings = { prior: FLAT_PRIOR, miss: 0, false_alarm: 0, zoom: true };
  return { analyse: { dataset, numbers: null, source, success: 0, threshold, ...settings } };
}

export const PRESETS = {
  "Laplace’s Paris births": createTallyPreset(
    { girl: 241_945, boy: 251_527 },
    "Births in Paris, 1745 to 1770, as studied by Pierre-Simon Laplace",
    0.5,
  ),
  "Weldon’s dice": createTallyPreset(
    { "5 or 6": 106_602, "1 to 4": 209_070 },
    "26,306 throws of 12 dice by W. F. R. Weldon, 1894, published by Karl Pearson",
    1 / 3,
  ),
};
