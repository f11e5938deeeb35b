// Undo steps as JSON. A step holds only the fields that it changed.
import * as v from "valibot";
import { isDeepEqual, isJsonObject, type JsonObject } from "./json.ts";
import { type AppState, parseAppState } from "./schema.ts";
import { getFields, listSliceNames, SLICE_NAMES, type Slices } from "./slices.ts";

const MAX_STEP_COUNT = 500;
const MAX_STACK_LENGTH = 2_500_000;
/** Fields that may hold megabytes of text. A change stores only the suffix that differs. */
const LONG_TEXT_FIELDS = ["data", "text"];

const changeSchema = v.object({
  slice: v.picklist(SLICE_NAMES),
  field: v.string(),
  /** If present, `before` and `after` are the text from this index on. */
  start: v.optional(v.number()),
  before: v.unknown(),
  after: v.unknown(),
});
const stepSchema = v.object({
  scopeBefore: v.string(),
  scopeAfter: v.string(),
  changes: v.array(changeSchema),
  jsonLength: v.number(),
  mergeKey: v.optional(v.string()),
});
export const undoStacksSchema = v.object({ undo: v.array(stepSchema), redo: v.array(stepSchema) });

export type FieldChange = v.InferOutput<typeof changeSchema>;
export type UndoStep = v.InferOutput<typeof stepSchema>;
export type UndoStacks = v.InferOutput<typeof undoStacksSchema>;

export const createEmptyStacks = (): UndoStacks => ({ undo: [], redo: [] });

function getCommonPrefixLength(left: string, right: string): number {
  if (right.startsWith(left)) return left.length;
  if (left.startsWith(right)) return right.length;
  let length = 0;
  while (left[length] === right[length]) length++;
  return length;
}

export function listChanges(state: AppState, next: Slices): FieldChange[] {
  return listSliceNames(next).flatMap((slice) =>
    Object.entries(getFields(next, slice)).flatMap(([field, after]): FieldChange[] => {
      const before = getFields(state, slice)[field];
      if (isDeepEqual(before, after)) return [];
      const isText = typeof before === "string" && typeof after === "string";
      if (!isText || !LONG_TEXT_FIELDS.includes(field)) return [{ slice, field, before, after }];
      const start = getCommonPrefixLength(before, after);
      return [{ slice, field, start, before: before.slice(start), after: after.slice(start) }];
    }),
  );
}

/** The suspects lesson has two activities in one slice, and each has its own undo stack. */
export const resolveScope = (scope: string, state: AppState): string =>
  scope === "suspects" && state.suspects.mode === "table" ? "hypotheses" : scope;

export function createStep(scope: string, state: AppState, next: Slices): UndoStep {
  const changes = listChanges(state, next);
  return {
    scopeBefore: resolveScope(scope, state),
    scopeAfter: resolveScope(scope, { ...state, ...next }),
    changes,
    jsonLength: JSON.stringify(changes).length,
  };
}

/** Appends `step`, and drops the oldest steps that exceed the limits. */
export function pushStep(stack: UndoStep[], step: UndoStep): UndoStep[] {
  let totalLength = step.jsonLength;
  const lastDroppedIndex = stack.findLastIndex(({ jsonLength }, index) => {
    totalLength += jsonLength;
    return totalLength > MAX_STACK_LENGTH || stack.length - index >= MAX_STEP_COUNT;
  });
  return [...stack.slice(lastDroppedIndex + 1), step];
}

/** Reverting would discard text that was entered after the step. */
class EditConflict extends Error {}

const isNumberArray = (value: unknown): boolean =>
  Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === "number");

function revertArray(before: unknown[], after: unknown[], current: unknown[]): unknown[] {
  if (current.length !== after.length) throw new EditConflict();
  if (before.length === after.length)
    return current.map((item, i) => revertValue(before[i], after[i], item, true));
  const sharedLength = Math.min(before.length, after.length);
  let start = 0;
  while (start < sharedLength && isDeepEqual(before[start], after[start])) start++;
  let suffixLength = 0;
  while (
    start + suffixLength < sharedLength &&
    isDeepEqual(before.at(-1 - suffixLength), after.at(-1 - suffixLength))
  )
    suffixLength++;
  const end = after.length - suffixLength;
  if (!isDeepEqual(current.slice(start, end), after.slice(start, end))) throw new EditConflict();
  return current.toSpliced(
    start,
    end - start,
    ...before.slice(start, before.length - suffixLength),
  );
}

/** Reverts the change from `before` to `after`, and keeps later changes that `current` has. */
function revertValue(before: unknown, after: unknown, current: unknown, isCell = false): unknown {
  if (isDeepEqual(before, after)) return current;
  // A drag starts with an undoable change to a number array, and its later changes are part of it.
  if (isDeepEqual(current, after) || isNumberArray(current)) return before;
  if (Array.isArray(before) && Array.isArray(after) && Array.isArray(current))
    return revertArray(before, after, current);
  if (isJsonObject(before) && isJsonObject(after) && isJsonObject(current)) {
    if (!isDeepEqual(before.heights, after.heights)) return before;
    const keys = Object.keys({ ...before, ...current });
    return Object.fromEntries(
      keys.map((key) => [key, revertValue(before[key], after[key], current[key], isCell)]),
    );
  }
  if (isCell) throw new EditConflict();
  return current;
}

function revertText(start: number, before: string, after: string, current: string): string {
  const end = start + after.length;
  const isIntact = current.length >= end && current.startsWith(after, start);
  // Text that was typed after an insertion stays. After a replacement, the two cannot be combined.
  if (!isIntact || (current.length > end && before)) throw new EditConflict();
  return current.slice(0, start) + before + current.slice(end);
}

/** The slices with `step` reverted, or undefined if that would discard later input. */
export function revertStep({ changes }: UndoStep, state: AppState): Slices | undefined {
  const reverted: Record<string, JsonObject> = {};
  try {
    for (const { slice, field, start, before, after } of changes) {
      const fields = reverted[slice] ?? getFields(state, slice);
      const value =
        start === undefined
          ? revertValue(before, after, fields[field])
          : revertText(start, String(before), String(after), String(fields[field]));
      reverted[slice] = { ...fields, [field]: value };
    }
    // Array lengths are constrained across fields, so a partial revert may be invalid.
    if (changes.some(({ before }) => Array.isArray(before))) parseAppState(reverted);
    return reverted;
  } catch {
    return undefined;
  }
}
