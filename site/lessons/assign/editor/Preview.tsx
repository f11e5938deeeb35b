// The assignment as a student sees it. Answers typed here are not stored.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Answers } from "../../../assignments/answers.ts";
import { Pending } from "../../../assignments/Pending.tsx";
import { Preamble } from "../../../assignments/Preamble.tsx";
import { QuestionList } from "../../../assignments/QuestionList.tsx";
import { getTitle } from "../../../assignments/records.ts";
import { useOperation } from "../../../assignments/useOperation.ts";
import type { Assignment } from "../../../generated/schemas.ts";
import { LabelField } from "./fields.tsx";

export function Preview({ assignment }: { assignment: Assignment }): VNode {
  const [name, setName] = useState("Ana");
  const [answers, setAnswers] = useState<Answers>({});
  const { response, error, isPending } = useOperation("assignments.get_sheet", {
    assignment,
    name,
    answers,
  });
  return (
    <div class="editor" aria-busy={isPending}>
      <div class="stack">
        <Preamble assignment={assignment} />
        {response ? (
          <QuestionList
            questions={response.questions}
            answers={answers}
            onChange={(id, answer) => setAnswers((previous) => ({ ...previous, [id]: answer }))}
          />
        ) : (
          <Pending error={error} />
        )}
      </div>
      <section class="editor-sidebar leading card stack">
        <h2>{getTitle(assignment)}</h2>
        <p class="note">This is what a student sees. Nothing that you type here is kept.</p>
        {assignment.vary_numbers && (
          <LabelField label="Preview as" value={name} onChange={setName} />
        )}
      </section>
    </div>
  );
}
