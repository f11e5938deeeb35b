// Operations on the slices of the application state that need no list of their names.
import { isDeepEqual, type JsonObject } from "./json.ts";
import { type AppState, parseAppState } from "./schema.ts";

export type SliceName = keyof AppState;
/** Whole slices, by name. */
export type Slices = Partial<AppState>;

export const DEFAULT_STATE = parseAppState({});
const SECOND_DEFAULT_STATE = parseAppState({});

export const listSliceNames = (slices: object): SliceName[] => Object.keys(slices) as SliceName[];
export const SLICE_NAMES = listSliceNames(DEFAULT_STATE);

/** Settings that apply across lessons, and are no lesson's content. */
export const isSharedSlice = (name: SliceName): boolean =>
  name === "interval" || name === "student";

export const getFields = (state: Slices, name: SliceName): JsonObject => state[name] ?? {};

export const pickSlices = (state: Slices, names: readonly SliceName[]): Slices =>
  Object.fromEntries(names.map((name) => [name, state[name]]));

/** Validates the slices that `input` has. Throws if one is invalid. */
export const parseSlices = (input: unknown): Slices =>
  pickSlices(
    parseAppState(input),
    SLICE_NAMES.filter((name) => Object.hasOwn(input as object, name)),
  );

/** A field whose default is random, such as a seed, never counts as entered. */
export function isEnteredValue(name: SliceName, field: string, value: unknown): boolean {
  const defaultValue = getFields(DEFAULT_STATE, name)[field];
  const isRandom = !isDeepEqual(defaultValue, getFields(SECOND_DEFAULT_STATE, name)[field]);
  return !isRandom && !isDeepEqual(value, defaultValue);
}

export const hasEnteredValues = (state: Slices, name: SliceName): boolean =>
  Object.entries(getFields(state, name)).some(([field, value]) =>
    isEnteredValue(name, field, value),
  );
