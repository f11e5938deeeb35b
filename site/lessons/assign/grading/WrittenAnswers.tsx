// Written answers, for the teacher to score.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatHeading } from "../../../assignments/QuestionText.tsx";
import { Button, RadioGroup } from "../../../components/fields.tsx";
import { Markdown } from "../../../components/markdown/Markdown.tsx";
import { Disclosure } from "../../../components/panels.tsx";
import type { GradebookReport, ProblemReport } from "../../../generated/schemas.ts";
import { SelectField } from "../editor/fields.tsx";
import { handInGroups, updateEntries } from "./handIns.ts";

const PAGE_SIZE = 50;
const MAX_RADIO_POINTS = 10;

interface ScoreProps {
  label: string;
  maximum: number;
  score: number | undefined;
  onChange: (score: number) => void;
}

function ScoreField({ label, maximum, score, onChange }: ScoreProps): VNode {
  const options = Array.from({ length: maximum + 1 }, (_, points): [string, string] => [
    `${points}`,
    `${points}`,
  ]);
  const field = {
    label,
    value: score === undefined ? "" : `${Math.min(score, maximum)}`,
    onChange: (text: string) => onChange(Number(text)),
  };
  return maximum > MAX_RADIO_POINTS ? (
    <SelectField {...field} options={options} />
  ) : (
    <RadioGroup {...field} options={Object.fromEntries(options)} />
  );
}

function WrittenProblem({
  groupKey,
  problem,
}: {
  groupKey: string;
  problem: ProblemReport;
}): VNode {
  const [shownCount, setShownCount] = useState(PAGE_SIZE);
  const { entries } = handInGroups.get(groupKey).value;
  const answers = problem.written_answers;
  const getScore = (entryId: string) => entries[entryId]?.scores[problem.id];
  const setScore = (entryId: string, score: number) =>
    updateEntries(groupKey, [entryId], ({ scores }) => ({
      scores: { ...scores, [problem.id]: score },
    }));
  const scoredCount = answers.filter((answer) => getScore(answer.entry_id) !== undefined).length;
  return (
    <section class="card stack written-answers">
      <div class="row spread">
        <h3>{formatHeading(problem.number, problem.title)}</h3>
        <span class="note">
          Written answers scored: {scoredCount} of {answers.length}
        </span>
      </div>
      <Markdown source={problem.text} />
      {problem.solution && (
        <Disclosure title="Model answer">
          <Markdown source={problem.solution} />
        </Disclosure>
      )}
      <ul>
        {answers.slice(0, shownCount).map(({ entry_id: entryId, name, text }) => (
          <li key={entryId}>
            <p class="typed-answer">{text}</p>
            <ScoreField
              label={`Points for ${name}`}
              maximum={problem.points}
              score={getScore(entryId)}
              onChange={(score) => setScore(entryId, score)}
            />
          </li>
        ))}
      </ul>
      {answers.length > shownCount && (
        <Button onClick={() => setShownCount(shownCount + PAGE_SIZE)}>Show more answers</Button>
      )}
    </section>
  );
}

export function WrittenAnswers({ report }: { report: GradebookReport }): VNode {
  return (
    <>
      {report.problems
        .filter((problem) => problem.is_written)
        .map((problem) => (
          <WrittenProblem key={problem.id} groupKey={report.group_key} problem={problem} />
        ))}
    </>
  );
}
