// Moving content into the student's own records: from an overlay, the history or a file.
import { batch } from "@preact/signals";
import { extractLegacySheets, mergeSheet } from "./answerSheets.ts";
import { addHistoryEntry, deleteHistoryEntry, type HistoryEntry } from "./history.ts";
import { isDeepEqual } from "./json.ts";
import { activeOverlay, closeOverlay } from "./overlay.ts";
import { replaceEnvelopes } from "./records.ts";
import { FORMAT_VERSION } from "./schema.ts";
import {
  hasEnteredValues,
  isSharedSlice,
  listSliceNames,
  parseSlices,
  pickSlices,
  SLICE_NAMES,
  type Slices,
} from "./slices.ts";
import { createStep, pushStep } from "./undo.ts";
import {
  createSliceEnvelopes,
  getOwnState,
  SLICE_KEY_PREFIX,
  workspaceUndo,
  writeOwnSlices,
} from "./workspace.ts";

/** Answers belong in answer sheets, and never in the student's own `practice` slice. */
export const removeLegacyAnswers = (slices: Slices): Slices =>
  slices.practice ? { ...slices, practice: { ...slices.practice, answers: {} } } : slices;

/** Overwrites own slices. Each one's previous content goes to the history, and can be undone. */
export function replaceOwnSlices(input: Slices, reason: string): void {
  const [state, slices] = [getOwnState(), removeLegacyAnswers(input)];
  batch(() => {
    for (const sheet of extractLegacySheets(input)) mergeSheet(sheet, reason);
    for (const name of listSliceNames(slices)) {
      if (isDeepEqual(state[name], slices[name])) continue;
      if (hasEnteredValues(state, name))
        addHistoryEntry(reason, createSliceEnvelopes(pickSlices(state, [name])));
      if (isSharedSlice(name)) continue;
      const step = createStep(name, state, pickSlices(slices, [name]));
      workspaceUndo.update(({ undo, redo }) => ({
        undo: pushStep(undo, step),
        redo: redo.filter(({ scopeAfter }) => scopeAfter !== step.scopeBefore),
      }));
    }
    writeOwnSlices(slices);
  });
}

/** Makes the overlay's slices the student's own. */
export function keepOverlay(): void {
  const overlay = activeOverlay.peek();
  if (!overlay) return;
  batch(() => {
    closeOverlay({ isSilent: true });
    deleteHistoryEntry(overlay.id);
    const isLink = overlay.kind === "link";
    replaceOwnSlices(
      overlay.slices,
      isLink ? "Replaced by a link" : "Replaced by a worked solution",
    );
  });
}

/** Returns false, and changes nothing, if this release cannot read the entry. */
export function restoreHistoryEntry({ records }: HistoryEntry): boolean {
  const reason = "Replaced from History";
  const sliceValues: Record<string, unknown> = {};
  const otherRecords = { ...records };
  for (const name of SLICE_NAMES) {
    const envelope = records[SLICE_KEY_PREFIX + name];
    if (!envelope) continue;
    if (envelope.version > FORMAT_VERSION) return false;
    sliceValues[name] = envelope.value;
    delete otherRecords[SLICE_KEY_PREFIX + name];
  }
  let slices: Slices;
  try {
    slices = parseSlices(sliceValues);
  } catch {
    return false;
  }
  batch(() => {
    closeOverlay({ isSilent: true });
    replaceOwnSlices(slices, reason);
    replaceEnvelopes(otherRecords, reason);
  });
  return true;
}
