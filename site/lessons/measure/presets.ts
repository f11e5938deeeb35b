// Worked examples. Each sets everything that its numbers depend on.
import type { AppState, StatePatch } from "../../state/schema.ts";
import { getDefaultModel } from "../shared/series/store.ts";

type MeasureState = AppState["measure"];

// R's `morley`.
const MICHELSON_SPEEDS =
  "850,740,900,1070,930,850,950,980,980,880,1000,980,930,650,760,810,1000,1000,960,960,960,940,960,940,880,800,850,880,900,840,830,790,810,880,880,830,800,790,760,800,880,880,880,860,720,720,620,860,970,950,880,910,850,870,840,840,850,840,840,840,890,810,810,820,800,770,760,740,750,760,910,920,890,860,880,720,840,850,850,780,890,840,780,810,760,810,790,810,820,850,870,870,810,740,810,940,950,800,810,870";
const FOUR_READINGS = { data: "7.1,8.9,8.4,8.6", sigma: 1.3, prior_mean: 10, prior_sd: 1.2 };

export const CREDITS: Partial<Record<MeasureState["source"], string>> = {
  michelson:
    "Albert Michelson’s 100 measurements of the speed of light, in 1879, by way of R’s datasets package. Today’s value lies far below this interval: more readings cannot remove an error that they all share.",
};

const createPreset = (fields: Partial<MeasureState>): StatePatch => ({
  measure: { ...getDefaultModel("measure"), earlier: null, source: "entered", ...fields },
});

export const PRESETS = {
  "Four readings": createPreset({ ...FOUR_READINGS, sigma_mode: "known" }),
  "The same four, sigma unknown": {
    ...createPreset({ ...FOUR_READINGS, sigma_mode: "unknown" }),
    interval: { mass: 0.95, kind: "equal" },
  },
  "The speed of light": createPreset({
    data: MICHELSON_SPEEDS,
    source: "michelson",
    sigma: 80,
    prior_mean: 800,
    prior_sd: 200,
  }),
} satisfies Record<string, StatePatch>;
