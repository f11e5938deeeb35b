// Everything that a student has done, as one value. Saved work and links are this, as JSON.
// Each slice is declared in py/smallworlds/lessons/NAME/state.py, from which its schema is generated.
import * as v from "valibot";
import {
  createAppStateSchema,
  MAX_CLASS_TEXT_LENGTH,
  MAX_CLUE_COUNT,
  MAX_EVIDENCE_ROW_COUNT,
  MAX_HYPOTHESIS_COUNT,
  MAX_LABEL_LENGTH,
  type Prior,
  SKETCH_KNOT_COUNT,
} from "../generated/schemas.ts";

export type { Dataset, Prior } from "../generated/schemas.ts";
export { MAX_OBSERVATION_COUNT, SKETCH_KNOT_COUNT } from "../generated/schemas.ts";

export const FORMAT_VERSION = 1;
export const LIMITS = {
  hypotheses: MAX_HYPOTHESIS_COUNT,
  rows: MAX_EVIDENCE_ROW_COUNT,
  clues: MAX_CLUE_COUNT,
  label: MAX_LABEL_LENGTH,
  results: MAX_CLASS_TEXT_LENGTH,
};

export const createBlankSketch = (): number[] => Array(SKETCH_KNOT_COUNT).fill(0);
export const createSeed = (): number => Math.random();

const schema = createAppStateSchema();

export type AppState = v.InferOutput<typeof schema>;
export type StatePatch = { [Name in keyof AppState]?: Partial<AppState[Name]> };
export type SimulatorName = "globe" | "die";

/** Fills in defaults, and throws if `value` is not a valid state. */
export const parseAppState = (value: unknown): AppState => v.parse(schema, value);
export const FLAT_PRIOR: Prior = parseAppState({}).globe.prior;
