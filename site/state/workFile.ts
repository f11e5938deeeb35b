// The saved-work format. Version 1 has `work` only; version 2 adds the other `records`.
import { batch } from "@preact/signals";
import * as v from "valibot";
import { type AnswerSheet, extractLegacySheets, mergeSheet, parseSheet } from "./answerSheets.ts";
import { type EnvelopesByKey, envelopeSchema } from "./history.ts";
import { closeOverlay } from "./overlay.ts";
import { readAllEnvelopes, replaceEnvelopes } from "./records.ts";
import { removeLegacyAnswers, replaceOwnSlices } from "./restore.ts";
import { FORMAT_VERSION } from "./schema.ts";
import {
  hasEnteredValues,
  listSliceNames,
  parseSlices,
  pickSlices,
  SLICE_NAMES,
  type Slices,
} from "./slices.ts";
import { getOwnState, sliceRecords } from "./workspace.ts";

const FILE_VERSION = 2;

const fileSchema = v.object({
  format: v.literal("small-worlds"),
  version: v.picklist([1, FILE_VERSION]),
  saved: v.fallback(v.number(), 0),
  work: v.looseObject({}),
  records: v.optional(v.record(v.string(), envelopeSchema), {}),
});

export interface SavedWork {
  /** Milliseconds since 1970. */
  saved: number;
  /** Only the slices that have entered values. */
  slices: Slices;
  sheets: AnswerSheet[];
  records: EnvelopesByKey;
}

export class WorkFileError extends Error {
  constructor(readonly code: "newer" | "corrupt") {
    super(code === "newer" ? `version exceeds ${FILE_VERSION}` : "not a valid saved-work file");
  }
}

/** All of the student's own work, as a JSON value. No overlay is part of it. */
export function exportWork(): object {
  const records = readAllEnvelopes();
  // A slice that a later release stored is exported unchanged, as a record.
  for (const { key } of Object.values(sliceRecords))
    if (records[key]?.version === FORMAT_VERSION) delete records[key];
  const work = getOwnState();
  return { format: "small-worlds", version: FILE_VERSION, saved: Date.now(), work, records };
}

/** Reads either version, from a file or from version 1's browser storage. Throws WorkFileError. */
export function parseSavedWork(json: string): SavedWork {
  let isNewer = false;
  try {
    const input = JSON.parse(json);
    isNewer = input.format === "small-worlds" && input.version > FILE_VERSION;
    const { saved, work, records } = v.parse(fileSchema, input);
    const allSlices = removeLegacyAnswers(parseSlices(work));
    const names = listSliceNames(allSlices).filter((name) => hasEnteredValues(allSlices, name));
    // From the raw value, because validation drops the codes "prototype" and "constructor".
    const sheets = extractLegacySheets(work);
    for (const [key, { version, value }] of Object.entries(records)) {
      if (!key.startsWith("answers:") || version !== 1) continue;
      sheets.push(parseSheet(value));
      delete records[key];
    }
    // A slice of a lesson that a later release added is stored until that release reads it.
    for (const [name, value] of Object.entries(work))
      if (!SLICE_NAMES.some((known) => known === name))
        records[`slice:${name}`] = { version: FORMAT_VERSION, description: "", value };
    return { saved, slices: pickSlices(allSlices, names), sheets, records };
  } catch {
    throw new WorkFileError(isNewer ? "newer" : "corrupt");
  }
}

/** Adds `work` to the student's own. Whatever it replaces goes to the history. */
export function importWork({ slices, sheets, records }: SavedWork, reason: string): void {
  batch(() => {
    closeOverlay({ isSilent: true });
    replaceOwnSlices(slices, reason);
    for (const sheet of sheets) mergeSheet(sheet, reason);
    replaceEnvelopes(records, reason);
  });
}
