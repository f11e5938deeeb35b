// A student's answer to one problem, with how they reached it.
import { type Answer, MAX_ATTEMPT_COUNT } from "../generated/schemas.ts";

export type Answers = Record<string, Answer>;

const BLANK_ANSWER: Answer = {
  text: "",
  attempts: 0,
  hint_opened: false,
  solution_opened: false,
  after_solution: false,
};

export const getAnswer = (answers: Answers, id: string): Answer => answers[id] ?? BLANK_ANSWER;

export const editAnswer = (answer: Answer, text: string, isNewAttempt: boolean): Answer => ({
  ...answer,
  text,
  attempts: Math.min(answer.attempts + Number(isNewAttempt), MAX_ATTEMPT_COUNT),
  after_solution: answer.solution_opened,
});

export function describeActivity(answer: Answer): string {
  const solution = answer.after_solution
    ? "Answered after opening the solution."
    : "Solution opened.";
  return [
    answer.attempts > 0 && `Attempts: ${answer.attempts}.`,
    answer.hint_opened && "Hint opened.",
    answer.solution_opened && solution,
  ]
    .filter(Boolean)
    .join(" ");
}
