// The student's own slices, one record each.
import { describeSlice } from "./describe.ts";
import type { EnvelopesByKey } from "./history.ts";
import { defineRecord, type PersistentRecord } from "./records.ts";
import { type AppState, FORMAT_VERSION, parseAppState } from "./schema.ts";
import {
  hasEnteredValues,
  isSharedSlice,
  listSliceNames,
  SLICE_NAMES,
  type SliceName,
  type Slices,
} from "./slices.ts";
import { createEmptyStacks, undoStacksSchema } from "./undo.ts";

export const SLICE_KEY_PREFIX = "slice:";

type Slice = AppState[SliceName];

function defineSliceRecord(name: SliceName, initialState: AppState): PersistentRecord<Slice> {
  return defineRecord<Slice>(SLICE_KEY_PREFIX + name, {
    version: FORMAT_VERSION,
    schema: (stored) => parseAppState({ [name]: stored })[name],
    createDefault: () => initialState[name],
    describe: (slice) => describeSlice(name, slice),
  });
}

const initialState = parseAppState({});
export const sliceRecords = Object.fromEntries(
  SLICE_NAMES.map((name) => [name, defineSliceRecord(name, initialState)]),
) as Record<SliceName, PersistentRecord<Slice>>;

export const workspaceUndo = defineRecord("undo", {
  schema: undoStacksSchema,
  createDefault: createEmptyStacks,
  scope: "device",
});

/** The student's own state, whatever overlay or sandbox is displayed. Reactive. */
export const getOwnState = (): AppState =>
  Object.fromEntries(SLICE_NAMES.map((name) => [name, sliceRecords[name].value])) as AppState;

/** Whether the student has entered anything in a lesson with these slices. Reactive. */
export function hasOwnWork(names: readonly SliceName[]): boolean {
  const state = getOwnState();
  return names.some((name) => !isSharedSlice(name) && hasEnteredValues(state, name));
}

export function writeOwnSlices(slices: Slices): void {
  for (const name of listSliceNames(slices)) sliceRecords[name].set(slices[name] as Slice);
}

export const createSliceEnvelopes = (slices: Slices): EnvelopesByKey =>
  Object.fromEntries(
    listSliceNames(slices).map((name) => [
      sliceRecords[name].key,
      sliceRecords[name].createEnvelope(slices[name] as Slice),
    ]),
  );
