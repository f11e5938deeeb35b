// Worked examples. Each sets everything that its numbers depend on.
import type { AppState, StatePatch } from "../../state/schema.ts";
import { getDefaultModel } from "../shared/series/store.ts";

type CountsState = AppState["counts"];

const HORSE_KICK_FREQUENCIES = [109, 65, 22, 3, 1];
// R's `discoveries`, for 1860 to 1959.
const DISCOVERIES =
  "5,3,0,2,0,3,2,3,6,1,2,1,2,1,3,3,3,5,2,4,4,0,2,3,7,12,3,10,9,2,3,7,7,2,3,3,6,2,4,3,5,2,2,4,0,4,2,5,2,3,3,6,5,8,3,6,6,0,5,2,2,2,6,3,4,4,2,2,4,7,5,3,3,0,2,2,2,1,3,4,2,2,1,1,1,2,1,4,4,3,2,1,4,1,1,1,0,0,2,0";

export const CREDITS: Partial<Record<CountsState["source"], string>> = {
  kicks:
    "Deaths by horse kick in ten Prussian army corps over twenty years, sorted. From Ladislaus von Bortkiewicz, Das Gesetz der kleinen Zahlen (1898).",
  discoveries:
    "Great inventions and discoveries in each year from 1860 to 1959. From The World Almanac and Book of Facts (1975), by way of R’s datasets package.",
};

const createPreset = (fields: Partial<CountsState>): StatePatch => ({
  counts: { ...getDefaultModel("counts"), earlier: null, source: "entered", ...fields },
});

export const PRESETS = {
  "Horse kicks": createPreset({
    data: HORSE_KICK_FREQUENCIES.flatMap((size, count) => Array(size).fill(count)).join(","),
    source: "kicks",
    prior_shape: 1,
    prior_rate: 1,
    at_least: 1,
  }),
  "Great discoveries": createPreset({ data: DISCOVERIES, source: "discoveries", at_least: 6 }),
  "A strong prior": {
    ...createPreset({
      data: "7,3,8,9,10,12",
      prior_shape: 400,
      prior_rate: 80,
      at_least: 10,
      zoom: true,
    }),
    interval: { mass: 0.95, kind: "equal" },
  },
  "Unequal exposures": createPreset({ data: "9/1,2/0.5,31/10" }),
} satisfies Record<string, StatePatch>;
