// Practice answers: one record for each set of problems, which an assignment code and a name select.
import * as v from "valibot";
import { formatCount } from "./describe.ts";
import { isJsonObject } from "./json.ts";
import { activeOverlay } from "./overlay.ts";
import { defineCollection } from "./records.ts";
import { appState, updateState } from "./store.ts";

const sheetSchema = v.object({
  /** `code` and `name` are as they were last typed. */
  code: v.string(),
  name: v.string(),
  /** Typed answers, by problem id. */
  answers: v.record(v.string(), v.string()),
});
export type AnswerSheet = v.InferOutput<typeof sheetSchema>;

export const parseSheet = (input: unknown): AnswerSheet => v.parse(sheetSchema, input);

export const countAnswers = ({ answers }: AnswerSheet): number =>
  Object.values(answers).filter((answer) => answer.trim()).length;

export const describeSheet = (sheet: AnswerSheet): string =>
  [formatCount(countAnswers(sheet), "answer"), sheet.code.trim(), sheet.code && sheet.name.trim()]
    .filter(Boolean)
    .join(" · ");

export const answerSheets = defineCollection<AnswerSheet>("answers", {
  schema: sheetSchema,
  createDefault: () => ({ code: "", name: "", answers: {} }),
  describe: describeSheet,
});

/** Equivalent to Python's `str.casefold`, under which the dotless i stays distinct. */
const foldCase = (text: string): string =>
  text.replace(/[^ı]/gu, (character) => character.toLowerCase().toUpperCase().toLowerCase());

/** Two texts normalize alike exactly when Python generates the same problems for them. */
export const normalizeIdentifier = (text: string): string =>
  foldCase(text.normalize("NFKD"))
    .normalize("NFKD")
    // biome-ignore lint/suspicious/noControlCharactersInRegex: Python counts these as whitespace
    .replace(/[\s\x1c-\x1f\x85\p{Cf}]|[\u0300-\u036f]/gu, "")
    .replaceAll("’", "'");

/** With no code, every name gets the same problems, and so the same sheet. */
export function getSheetId(code: string, name: string): string {
  const normalizedCode = normalizeIdentifier(code);
  return normalizedCode && `${normalizedCode} ${normalizeIdentifier(name)}`;
}

/** The non-empty sheets in a version 1 state, whose `practice.answers` is keyed by the typed code. */
export function extractLegacySheets(state: unknown): AnswerSheet[] {
  if (!isJsonObject(state) || !isJsonObject(state.practice)) return [];
  const { answers: answersByCode, code: currentCode } = state.practice;
  const name = (isJsonObject(state.student) && state.student.name) || "";
  return Object.entries(isJsonObject(answersByCode) ? answersByCode : {})
    .map(([code, answers]) => parseSheet({ code, name, answers }))
    .filter(countAnswers)
    .sort((left, right) => Number(left.code === currentCode) - Number(right.code === currentCode));
}

/** Adds the answers of `sheet`. If one overwrites a different answer, the old sheet is archived. */
export function mergeSheet(sheet: AnswerSheet, reason: string): void {
  const record = answerSheets.get(getSheetId(sheet.code, sheet.name));
  const previous = record.peek().answers;
  const entries = Object.entries(sheet.answers).filter(([, answer]) => answer.trim());
  const merged = { ...sheet, answers: { ...previous, ...Object.fromEntries(entries) } };
  if (entries.some(([id, answer]) => previous[id] && previous[id] !== answer))
    record.replace(merged, reason);
  else record.set(merged);
}

/** A version 1 Practice link carries its sender's answers, which stay in the overlay. */
const isSheetFromLink = (): boolean => activeOverlay.value?.slices.practice !== undefined;

/** The answers for the displayed code and name, by problem id. Reactive. */
export function getCurrentAnswers(): Record<string, string> {
  const { practice, student } = appState.value;
  if (isSheetFromLink()) return { ...practice.answers[practice.code] };
  return answerSheets.get(getSheetId(practice.code, student.name)).value.answers;
}

export function setCurrentAnswer(problemId: string, answer: string): void {
  const { practice, student } = appState.peek();
  const { code } = practice;
  const answers = { ...getCurrentAnswers(), [problemId]: answer };
  if (isSheetFromLink())
    updateState({ practice: { answers: { ...practice.answers, [code]: answers } } });
  else answerSheets.get(getSheetId(code, student.name)).set({ code, name: student.name, answers });
}

/** The sheets with answers, other than the displayed one. Reactive. */
export function listOtherSheets(): AnswerSheet[] {
  const { practice, student } = appState.value;
  const currentId = getSheetId(practice.code, student.name);
  return answerSheets
    .listIds()
    .filter((id) => id !== currentId)
    .map((id) => answerSheets.get(id).value)
    .filter(countAnswers);
}
