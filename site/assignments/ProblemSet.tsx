// Built-in problems by id, with answer boxes and marking. A guide mounts it as its last step.
import type { VNode } from "preact";
import * as v from "valibot";
import { createAnswerSchema } from "../generated/schemas.ts";
import { defineRecord } from "../state/records.ts";
import type { Answers } from "./answers.ts";
import { Pending } from "./Pending.tsx";
import { QuestionList } from "./QuestionList.tsx";
import { useOperation } from "./useOperation.ts";

const guideAnswers = defineRecord<Answers>("guide-answers", {
  schema: v.record(v.string(), createAnswerSchema()),
  createDefault: () => ({}),
  describe: () => "Answers to the guides’ problems",
});

export function ProblemSet({ ids }: { ids: readonly string[] }): VNode {
  const answers = guideAnswers.value;
  const { response, error, isPending } = useOperation("assignments.get_sheet", {
    assignment: {
      id: "guide",
      problems: ids.map((id) => ({ kind: "built_in", id })),
      show_solutions: true,
    },
    answers,
  });
  if (!response) return <Pending error={error} />;
  return (
    <div class="problem-set" aria-busy={isPending}>
      <QuestionList
        questions={response.questions}
        answers={answers}
        onChange={(id, answer) => guideAnswers.update((stored) => ({ ...stored, [id]: answer }))}
      />
    </div>
  );
}
