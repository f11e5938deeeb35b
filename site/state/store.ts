// The displayed state, the functions that change it, and undo and redo.
import { batch, computed, signal } from "@preact/signals";
import { addHistoryEntry } from "./history.ts";
import { isDeepEqual, isJsonObject } from "./json.ts";
import { showNotification } from "./notifications.ts";
import { activeOverlay, overlayUndo, writeOverlaySlices } from "./overlay.ts";
import { activeSandbox } from "./sandbox.ts";
import {
  type AppState,
  MAX_OBSERVATION_COUNT,
  type SimulatorName,
  type StatePatch,
} from "./schema.ts";
import {
  isEnteredValue,
  isSharedSlice,
  listSliceNames,
  pickSlices,
  type Slices,
} from "./slices.ts";
import {
  createStep,
  type FieldChange,
  listChanges,
  pushStep,
  resolveScope,
  revertStep,
  type UndoStacks,
} from "./undo.ts";
import { createSliceEnvelopes, getOwnState, workspaceUndo, writeOwnSlices } from "./workspace.ts";

const TEXT_BLOCK_LENGTH = 20;

/** The name of an undo stack. Lessons that share the globe's tosses share the scope "globe". */
export type UndoScope = string;

/** The active sandbox, or else the student's own slices with any overlay above them. */
export const appState = computed(
  (): AppState =>
    activeSandbox.value?.state.value ?? { ...getOwnState(), ...activeOverlay.value?.slices },
);
/** Incremented by each edit in this tab, but not by loading work. */
export const editCount = signal(0);

const undoRecord = computed(
  () => activeSandbox.value?.undo ?? (activeOverlay.value ? overlayUndo : workspaceUndo),
);

/** The slices that `patch` names, with its fields applied. */
function getPatchedSlices(patch: StatePatch): Slices {
  const state = appState.peek();
  return Object.fromEntries(
    listSliceNames(patch).map((name) => [name, { ...state[name], ...patch[name] }]),
  );
}

function writeSlices(slices: Slices): void {
  const [sandbox, overlay] = [activeSandbox.peek(), activeOverlay.peek()];
  batch(() => {
    if (sandbox) sandbox.state.update((state) => ({ ...state, ...slices }));
    // The name is the student's own even while a link is displayed, unless the link has one.
    else if (overlay && listSliceNames(slices).some((n) => n !== "student" || n in overlay.slices))
      writeOverlaySlices(overlay, slices);
    else writeOwnSlices(slices);
    editCount.value = editCount.peek() + 1;
  });
}

export function updateState(patch: StatePatch): void {
  // The interval setting applies to every lesson, so a direct change to it outlasts an overlay.
  const isIntervalSetting = listSliceNames(patch).join() === "interval";
  if (isIntervalSetting && activeOverlay.peek() && !activeSandbox.peek())
    writeOwnSlices({ interval: { ...getOwnState().interval, ...patch.interval } });
  writeSlices(getPatchedSlices(patch));
}

/** A setter for one field of one slice. */
export const createFieldSetter =
  <Name extends keyof AppState, Key extends keyof AppState[Name]>(name: Name, key: Key) =>
  (value: AppState[Name][Key]): void =>
    updateState({ [name]: { [key]: value } });

/** Whether `change` removes entered content, as opposed to extending it or changing a view. */
function isDestructive({ slice, field, start, before, after }: FieldChange): boolean {
  if (start !== undefined) return before !== "";
  if (isSharedSlice(slice) || !isEnteredValue(slice, field, before)) return false;
  if (Array.isArray(before) && Array.isArray(after))
    return !isDeepEqual(before, after.slice(0, before.length));
  if (!isJsonObject(before)) return typeof before === "string" && field === "dataset";
  // Each stroke of a drawing is an undo step, but is not worth a history entry.
  return !(isJsonObject(after) && (after.kind === "drawn" || after.committed === false));
}

/** Whether `change` deletes or overwrites a block of text, as opposed to a few characters. */
function removesTextBlock({ start, before, after }: FieldChange): boolean {
  if (start === undefined) return false;
  const [oldText, newText] = [String(before), String(after)];
  if (oldText.length <= TEXT_BLOCK_LENGTH) return start === 0 && oldText.length > 1 && !newText;
  const isEndPreserved = newText.includes(oldText.slice(-TEXT_BLOCK_LENGTH));
  return !isEndPreserved || oldText.length - newText.length > TEXT_BLOCK_LENGTH;
}

interface StepOptions {
  mergeKey?: string | undefined;
  /** Why content went to the history. Without it, nothing does. */
  reason?: string;
}

/** Records the change to `slices` as an undo step, and archives the content that it removes. */
function recordStep(scope: UndoScope, slices: Slices, { mergeKey, reason }: StepOptions): void {
  const state = appState.peek();
  let step = createStep(scope, state, slices);
  if (!step.changes.length) return;
  const removals = step.changes.filter(mergeKey === undefined ? isDestructive : removesTextBlock);
  let { undo, redo } = undoRecord.peek().peek();
  const previous = undo.findLast(({ scopeAfter }) => scopeAfter === step.scopeBefore);
  if (mergeKey !== undefined && previous?.mergeKey === mergeKey && !removals.length) {
    const reverted = revertStep(previous, state);
    if (reverted) {
      const merged = { ...pickSlices(state, listSliceNames(reverted)), ...slices };
      step = createStep(scope, { ...state, ...reverted }, merged);
      undo = undo.filter((other) => other !== previous);
    }
  }
  undoRecord.peek().set({
    undo: pushStep(undo, { ...step, mergeKey }),
    redo: redo.filter(({ scopeAfter }) => scopeAfter !== step.scopeBefore),
  });
  const isOwnContent = !activeSandbox.peek() && (activeOverlay.peek()?.isEdited ?? true);
  const names = removals.map(({ slice }) => slice);
  if (reason && isOwnContent && names.length)
    addHistoryEntry(reason, createSliceEnvelopes(pickSlices(state, names)));
}

/**
 * A change that Undo reverts. Consecutive changes with the same `mergeKey`, such as keystrokes in
 * one field, form one step. Content that it removes also goes to the history, with `reason`.
 */
export function updateStateUndoably(
  scope: UndoScope,
  patch: StatePatch,
  mergeKey?: string,
  reason = "Reset or replaced",
): void {
  const slices = getPatchedSlices(patch);
  batch(() => {
    recordStep(scope, slices, { mergeKey, reason });
    writeSlices(slices);
  });
}

/**
 * Appends `observations`, and applies `extraFields`, as one undo step. Returns false, and changes
 * nothing, if the total would exceed MAX_OBSERVATION_COUNT.
 */
export function appendObservations<Name extends SimulatorName>(
  simulator: Name,
  observations: string,
  extraFields: Partial<AppState[Name]> = {},
): boolean {
  const { data, guess } = appState.peek()[simulator];
  if (data.length + observations.length > MAX_OBSERVATION_COUNT) {
    showNotification("That would pass two million observations, the most that the page keeps.");
    return false;
  }
  const fields = {
    ...extraFields,
    data: data + observations,
    guess: guess?.committed ? null : guess,
  };
  batch(() => {
    recordStep(simulator, getPatchedSlices({ [simulator]: fields }), {});
    updateState({ [simulator]: { ...fields, step: null } });
  });
  return true;
}

/** Observations that came from a link or a file have no steps, but the last one can be removed. */
function removeLastObservation(scope: string, state: AppState): Slices | undefined {
  if (scope === "suspects" && state.suspects.clues.length)
    return { suspects: { ...state.suspects, clues: state.suspects.clues.slice(0, -1) } };
  if ((scope !== "globe" && scope !== "die") || !state[scope].data) return undefined;
  return { [scope]: { ...state[scope], data: state[scope].data.slice(0, -1) } };
}

type Direction = keyof UndoStacks;

/** The result of the next undo or redo, and the index of the step that it reverts. */
function findReversal(
  direction: Direction,
  scope: UndoScope,
): { slices: Slices; index: number } | undefined {
  const state = appState.value;
  const stack = undoRecord.value.value[direction];
  const resolvedScope = resolveScope(scope, state);
  for (let index = stack.length - 1; index >= 0; index--) {
    const step = stack[index];
    if (step?.scopeAfter !== resolvedScope) continue;
    const slices = revertStep(step, state);
    if (!slices) break;
    // A step that later edits have fully superseded is skipped.
    if (listChanges(state, slices).length) return { slices, index };
  }
  const slices = direction === "undo" && removeLastObservation(resolvedScope, state);
  return slices ? { slices, index: 0 } : undefined;
}

function applyReversal(direction: Direction, scope: UndoScope): void {
  const reversal = findReversal(direction, scope);
  if (!reversal) return;
  const state = appState.peek();
  const inverse = createStep(scope, state, reversal.slices);
  const slices = { ...reversal.slices };
  // The step-by-step index may be past the end of the restored observations.
  for (const { slice, field } of inverse.changes)
    if (field === "data" && (slice === "globe" || slice === "die"))
      Object.assign(slices, { [slice]: { ...slices[slice], step: null } });
  const opposite = direction === "undo" ? "redo" : "undo";
  batch(() => {
    undoRecord.peek().update((stacks) => ({
      ...stacks,
      [direction]: stacks[direction].filter(
        ({ scopeAfter }, index) => index < reversal.index || scopeAfter !== inverse.scopeBefore,
      ),
      [opposite]: pushStep(stacks[opposite], inverse),
    }));
    writeSlices(slices);
  });
}

export const canUndo = (scope: UndoScope): boolean => findReversal("undo", scope) !== undefined;
export const canRedo = (scope: UndoScope): boolean => findReversal("redo", scope) !== undefined;
export const undoChange = (scope: UndoScope): void => applyReversal("undo", scope);
export const redoChange = (scope: UndoScope): void => applyReversal("redo", scope);
