// Scores by student. A name opens that student's hand-in.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { describeActivity } from "../../../assignments/answers.ts";
import { Pending } from "../../../assignments/Pending.tsx";
import { OptionList, QuestionHeading, QuestionText } from "../../../assignments/QuestionText.tsx";
import { useOperation } from "../../../assignments/useOperation.ts";
import { Button, RadioGroup } from "../../../components/fields.tsx";
import { closeDialog, DialogButton, ScrollArea } from "../../../components/panels.tsx";
import type { Assignment, GradebookReport, StudentRow } from "../../../generated/schemas.ts";
import { formatSavedTime } from "./Exceptions.tsx";
import { handInGroups, updateEntries } from "./handIns.ts";

interface TableProps {
  report: GradebookReport;
  assignments: Assignment[];
}

const MARK_NAMES = {
  right: "Right",
  aided: "Right after opening the solution",
  wrong: "Wrong",
  blank: "Blank",
  unmarked: "Written",
};

function HandInDetails({ report, assignments, row }: TableProps & { row: StudentRow }): VNode {
  const line = handInGroups.get(report.group_key).value.entries[row.entry_id]?.line ?? "";
  const { response, error } = useOperation("assignments.review_hand_in", { line, assignments });
  const excludeHandIn = () => {
    closeDialog();
    updateEntries(report.group_key, [row.entry_id], () => ({ decision: "exclude" }));
  };
  return (
    <>
      <div class="row spread">
        <p class="note">
          {[`${row.score} of ${report.maximum_score}`, row.source, formatSavedTime(row.saved)]
            .filter(Boolean)
            .join(" · ")}
        </p>
        <Button variant="quiet" onClick={excludeHandIn}>
          Leave this hand-in out
        </Button>
      </div>
      {response ? (
        <ol class="question-list">
          {response.questions.map((question, index) => (
            <li key={question.id} class={`card stack question ${question.status}`}>
              <QuestionHeading question={question} number={index + 1} tag="h3" />
              <QuestionText question={question} />
              <OptionList options={question.options} markedLetter={question.answer.text} />
              <p class="typed-answer">
                <b>Answer:</b> {question.answer.text.trim() || "none"}{" "}
                {question.key && <small>Key: {question.key}</small>}
              </p>
              {question.feedback && <p class="feedback">{question.feedback}</p>}
              <small>{describeActivity(question.answer)}</small>
            </li>
          ))}
        </ol>
      ) : (
        <Pending error={error} />
      )}
    </>
  );
}

function MarkStrip({ row: { marks, aided } }: { row: StudentRow }): VNode {
  const kinds = marks.map((mark, index) => {
    if (mark === "right" && aided.includes(index)) return "aided";
    return mark === "unreadable" ? "wrong" : mark;
  });
  const label = kinds.map((kind, index) => `${index + 1}: ${MARK_NAMES[kind]}`).join(". ");
  return (
    <span class="mark-strip" style={{ "--count": kinds.length }} role="img" aria-label={label}>
      {kinds.map((kind, index) => (
        <i key={index} class={kind} />
      ))}
    </span>
  );
}

export function StudentTable({ report, assignments }: TableProps): VNode | null {
  const [order, setOrder] = useState<"name" | "score">("name");
  const rows = report.students.filter(({ standing }) => standing === "counted");
  if (!rows.length) return null;
  if (order === "score") rows.sort((left, right) => left.score - right.score);
  const hasGuides = report.guide_count > 0;
  return (
    <section class="card stack student-results">
      <div class="row spread">
        <h3>By student</h3>
        <RadioGroup
          label="Sort by"
          options={{ name: "Name", score: "Score" }}
          value={order}
          onChange={setOrder}
        />
      </div>
      <ScrollArea title={`Scores by student: ${report.title}`}>
        <table>
          <thead>
            <tr>
              <th scope="col">Name</th>
              <th scope="col">Score</th>
              <th scope="col">Problems</th>
              <th scope="col">Attempts</th>
              <th scope="col">Hints</th>
              <th scope="col">Solutions</th>
              {hasGuides && <th scope="col">Guides</th>}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.entry_id}>
                <th scope="row">
                  <DialogButton
                    buttonLabel={<bdi>{row.name.trim() || "No name"}</bdi>}
                    wide
                    title={row.name.trim() || "No name"}
                  >
                    <HandInDetails report={report} assignments={assignments} row={row} />
                  </DialogButton>
                </th>
                <td data-stat="score" data-value={row.score}>
                  <b>{row.score}</b> <small>/ {report.maximum_score}</small>
                </td>
                <td>
                  <MarkStrip row={row} />
                </td>
                <td>{row.attempt_count}</td>
                <td>{row.hint_count}</td>
                <td>{row.solution_count}</td>
                {hasGuides && (
                  <td>
                    {row.guide_count} <small>/ {report.guide_count}</small>
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </ScrollArea>
      <p class="mark-legend note">
        {Object.entries(MARK_NAMES).map(([kind, name]) => (
          <span key={kind} class="mark-strip">
            <i class={kind} /> {name}
          </span>
        ))}
      </p>
    </section>
  );
}
