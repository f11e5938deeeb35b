// The sheet that the Practice page shows, and where its answers are stored.
import * as v from "valibot";
import { type Answers, getAnswer } from "../../assignments/answers.ts";
import {
  findAssignment,
  getTitle,
  listAssignments,
  receivedAssignments,
} from "../../assignments/records.ts";
import { type Answer, type Assignment, createAnswerSchema } from "../../generated/schemas.ts";
import {
  describeSheet,
  getCurrentAnswers,
  getSheetId,
  listOtherSheets,
  normalizeIdentifier,
  setCurrentAnswer,
} from "../../state/answerSheets.ts";
import { formatCount } from "../../state/describe.ts";
import { activeOverlay } from "../../state/overlay.ts";
import { defineCollection } from "../../state/records.ts";
import type { StatePatch } from "../../state/schema.ts";
import { appState } from "../../state/store.ts";

const answersSchema = v.record(v.string(), createAnswerSchema());

/** For the standard problems, whose texts are in answerSheets.ts: here each `text` is empty. */
const standardActivity = defineCollection<Answers>("answer-activity", {
  schema: answersSchema,
  createDefault: () => ({}),
  describe: () => "Attempts, hints and solutions in Practice",
});

const assignmentSheetSchema = v.object({
  assignmentId: v.string(),
  name: v.string(),
  answers: answersSchema,
});
type AssignmentSheet = v.InferOutput<typeof assignmentSheetSchema>;

const countAnswers = (answers: Answers): number =>
  Object.values(answers).filter(({ text }) => text.trim()).length;

const assignmentSheets = defineCollection<AssignmentSheet>("assignment-answers", {
  schema: assignmentSheetSchema,
  createDefault: () => ({ assignmentId: "", name: "", answers: {} }),
  describe: ({ answers }) => `${formatCount(countAnswers(answers), "answer")} to an assignment`,
});

const getAssignmentSheetId = ({ id, vary_numbers: isVaried }: Assignment, name: string): string =>
  isVaried ? `${id} ${normalizeIdentifier(name)}` : id;

export interface SheetStore {
  answers: Answers;
  setAnswer: (id: string, answer: Answer) => void;
}

function getStandardStore(): SheetStore {
  const { practice, student } = appState.value;
  // An old link's answers belong to its sender, so their activity is kept apart.
  const isLinked = activeOverlay.value?.slices.practice !== undefined;
  const activity = standardActivity.get(
    isLinked ? "link" : getSheetId(practice.code, student.name),
  );
  const answers = { ...activity.value };
  for (const [id, text] of Object.entries(getCurrentAnswers())) {
    const answer = getAnswer(answers, id);
    answers[id] = { ...answer, text, attempts: Math.max(answer.attempts, Number(!!text.trim())) };
  }
  return {
    answers,
    setAnswer(id, answer) {
      activity.update((stored) => ({ ...stored, [id]: { ...answer, text: "" } }));
      if (answer.text !== getAnswer(answers, id).text) setCurrentAnswer(id, answer.text);
    },
  };
}

/** Reactive. No `assignment` means the standard problems. */
export function getSheetStore(assignment: Assignment | undefined): SheetStore {
  if (!assignment) return getStandardStore();
  const { name } = appState.value.student;
  const record = assignmentSheets.get(getAssignmentSheetId(assignment, name));
  return {
    answers: record.value.answers,
    setAnswer: (id, answer) =>
      record.update(({ answers }) => ({
        assignmentId: assignment.id,
        name,
        answers: { ...answers, [id]: answer },
      })),
  };
}

export interface SheetChoice {
  label: string;
  patch: StatePatch;
}

function listAssignmentChoices(current: Assignment | undefined): SheetChoice[] {
  const currentId = current && getAssignmentSheetId(current, appState.value.student.name);
  const sheets = assignmentSheets
    .listIds()
    .map((id) => ({ id, ...assignmentSheets.get(id).value }));
  const started = sheets.flatMap(({ id, assignmentId, name, answers }) => {
    const assignment = findAssignment(receivedAssignments, assignmentId);
    if (!assignment || id === currentId || id !== getAssignmentSheetId(assignment, name)) return [];
    const isVaried = assignment.vary_numbers;
    const parts = [
      getTitle(assignment),
      isVaried && (name.trim() || "no name"),
      formatCount(countAnswers(answers), "answer"),
    ];
    const patch = {
      practice: { assignment: assignmentId },
      ...(isVaried && { student: { name } }),
    };
    return { label: parts.filter(Boolean).join(" · "), patch };
  });
  const unstarted = listAssignments(receivedAssignments)
    .filter(
      ({ id }) =>
        id !== current?.id && !started.some(({ patch }) => patch.practice.assignment === id),
    )
    .map((assignment) => ({
      label: getTitle(assignment),
      patch: { practice: { assignment: assignment.id } },
    }));
  return [...started, ...unstarted];
}

/** Every sheet on this device but the displayed one. Reactive. */
export function listSheetChoices(current: Assignment | undefined): SheetChoice[] {
  const { code } = appState.value.practice;
  const standard = listOtherSheets().map((sheet) => ({
    label: describeSheet(sheet),
    patch: {
      practice: { code: sheet.code, assignment: "" },
      ...(sheet.code && { student: { name: sheet.name } }),
    },
  }));
  const lastStandard = {
    label: code.trim() ? `Code ${code}` : "The standard problems",
    patch: { practice: { assignment: "" } },
  };
  return [...listAssignmentChoices(current), ...(current ? [lastStandard] : []), ...standard];
}
