// Scores by problem, the most missed first, with their common wrong answers.
import type { VNode } from "preact";
import { formatHeading } from "../../../assignments/QuestionText.tsx";
import { Markdown } from "../../../components/markdown/Markdown.tsx";
import { ScrollArea } from "../../../components/panels.tsx";
import type { GradebookReport, ProblemReport } from "../../../generated/schemas.ts";

function ProblemResult({ problem }: { problem: ProblemReport }): VNode {
  const { right_count: right, wrong_count: wrong, blank_count: blank } = problem;
  return (
    <li>
      <div class="row spread">
        <b>{formatHeading(problem.number, problem.title)}</b>
        <small>
          {right} right · {wrong} wrong · {blank} blank
        </small>
      </div>
      <div class="result-bar">
        <i class="right" style={{ flexGrow: right }} />
        <i class="wrong" style={{ flexGrow: wrong }} />
        <i style={{ flexGrow: blank }} />
      </div>
      {!problem.title && <p class="note excerpt">{problem.text || problem.statement}</p>}
      <ul class="wrong-answers">
        {problem.wrong_answers.map(({ text, count, explanation }) => (
          <li key={text + explanation}>
            <span>
              {count} × <b>{text}</b>
            </span>
            <Markdown source={explanation} />
          </li>
        ))}
      </ul>
    </li>
  );
}

export function ProblemResults({ report }: { report: GradebookReport }): VNode | null {
  const problems = report.problems
    .filter((problem) => !problem.is_written)
    .sort(
      (left, right) => left.right_count - right.right_count || right.wrong_count - left.wrong_count,
    );
  return problems.length ? (
    <section class="card stack problem-results">
      <h3>By problem, most missed first</h3>
      <ScrollArea title={`Scores by problem: ${report.title}`}>
        <ol>
          {problems.map((problem) => (
            <ProblemResult key={problem.id} problem={problem} />
          ))}
        </ol>
      </ScrollArea>
    </section>
  ) : null;
}
