// An assignment's problems as students see them, with their keys. One at a time is being edited.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { assignmentSchema } from "../../../assignments/format.ts";
import { Pending } from "../../../assignments/Pending.tsx";
import { formatHeading, OptionList, QuestionText } from "../../../assignments/QuestionText.tsx";
import { authoredAssignments, createId } from "../../../assignments/records.ts";
import type { OperationResult } from "../../../assignments/useOperation.ts";
import { Button } from "../../../components/fields.tsx";
import { DialogButton } from "../../../components/panels.tsx";
import type { Assignment, AssignmentCheck, ProblemCheck } from "../../../generated/schemas.ts";
import { MAX_PROBLEM_COUNT } from "../../../generated/schemas.ts";
import { formatCount } from "../../../state/describe.ts";
import { showNotification } from "../../../state/notifications.ts";
import { routeQuery } from "../../../state/route.ts";
import { Catalogue } from "./Catalogue.tsx";
import { NumberField } from "./fields.tsx";
import { type CustomProblem, ProblemForm } from "./ProblemForm.tsx";
import * as ranges from "./ranges.ts";

type Problem = Assignment["problems"][number];

const KIND_NAMES: Record<Problem["kind"], string> = {
  built_in: "Built-in",
  model: "Calculation",
  choice: "Multiple choice",
  written: "Written answer",
};

function ProblemPreview({ check, isEditing }: { check: ProblemCheck; isEditing: boolean }): VNode {
  const { question, error, key_range: keyRange, warnings } = check;
  if (!question) return <p class={isEditing ? "callout" : "error-message"}>{error}</p>;
  return (
    <div class={isEditing ? "stack student-preview" : "stack"}>
      <QuestionText question={question} />
      <OptionList options={question.options} markedLetter={question.key} />
      {question.kind === "number" && (
        <p class="problem-key">
          <span>
            Key <b data-key>{question.key}</b>
          </span>
          {keyRange && <small>With students’ own numbers: {keyRange}</small>}
        </p>
      )}
      {warnings.map((warning) => (
        <p key={warning} class="error-message">
          {warning}
        </p>
      ))}
    </div>
  );
}

interface CardProps {
  assignment: Assignment;
  problem: Problem;
  index: number;
  check: ProblemCheck | undefined;
  isEditing: boolean;
  onEdit: (id: string) => void;
  onChange: (problems: Problem[]) => void;
}

function removeProblem({ assignment, problem, index, onChange }: CardProps): void {
  onChange(assignment.problems.toSpliced(index, 1));
  // Read after the change, which gives a ready assignment a new id.
  const record = authoredAssignments.get(routeQuery.peek().get("edit") ?? assignment.id);
  const restoreProblem = (stored: Assignment | null) =>
    stored?.problems.every(({ id }) => id !== problem.id) &&
    stored.problems.length < MAX_PROBLEM_COUNT
      ? { ...stored, problems: stored.problems.toSpliced(index, 0, problem) }
      : stored;
  showNotification(`Problem ${index + 1} was removed.`, {
    label: "Undo",
    run: () => record.update(restoreProblem),
  });
}

function ProblemCard(props: CardProps): VNode {
  const { assignment, problem, index, check, isEditing, onEdit, onChange } = props;
  const { problems } = assignment;
  const number = index + 1;
  const card = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (!isEditing) return;
    card.current?.querySelector("textarea")?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: "nearest" });
  }, [isEditing]);
  const setProblem = (next: Problem) => onChange(problems.with(index, next));
  const moveProblem = (offset: number) =>
    onChange(problems.toSpliced(index, 1).toSpliced(index + offset, 0, problem));
  const duplicateProblem = () => {
    const copy = { ...problem, id: createId() };
    onChange(problems.toSpliced(number, 0, copy));
    onEdit(copy.id);
  };
  const title = problem.kind === "built_in" ? (check?.question?.title ?? "") : problem.title;
  return (
    <li
      ref={card}
      class={isEditing ? "card stack problem-card editing" : "card stack problem-card"}
    >
      <div class="row spread">
        <div class="question-heading">
          <h2>{formatHeading(number, title)}</h2>
          <small>
            {KIND_NAMES[problem.kind]} · {formatCount(problem.points, "point")}
          </small>
        </div>
        <div class="row">
          <Button
            variant="quiet"
            label={`Move problem ${number} up`}
            disabled={index === 0}
            onClick={() => moveProblem(-1)}
          >
            ↑
          </Button>
          <Button
            variant="quiet"
            label={`Move problem ${number} down`}
            disabled={number === problems.length}
            onClick={() => moveProblem(1)}
          >
            ↓
          </Button>
          <Button
            variant="quiet"
            label={`Remove problem ${number}`}
            onClick={() => removeProblem(props)}
          >
            Remove
          </Button>
          <Button
            variant="chip"
            label={isEditing ? `Done with problem ${number}` : `Edit problem ${number}`}
            onClick={() => onEdit(isEditing ? "" : problem.id)}
          >
            {isEditing ? "Done" : "Edit"}
          </Button>
        </div>
      </div>
      {isEditing &&
        (problem.kind === "built_in" ? (
          <div class="field-grid">
            <NumberField
              label="Points"
              range={ranges.POINTS}
              value={problem.points}
              onChange={(points) => setProblem({ ...problem, points })}
            />
          </div>
        ) : (
          <ProblemForm
            problem={problem}
            check={check}
            isVaried={assignment.vary_numbers}
            onChange={setProblem}
          />
        ))}
      {check && <ProblemPreview check={check} isEditing={isEditing} />}
      {isEditing && problem.kind === "model" && (
        <Button
          variant="quiet"
          disabled={problems.length >= MAX_PROBLEM_COUNT}
          onClick={duplicateProblem}
        >
          Ask another question about these data
        </Button>
      )}
    </li>
  );
}

interface ListProps {
  assignment: Assignment;
  check: OperationResult<AssignmentCheck>;
  onChange: (changes: { problems: Problem[] }) => void;
}

export function ProblemList({ assignment, check, onChange }: ListProps): VNode {
  const { problems } = assignment;
  const [editedId, setEditedId] = useState(routeQuery.peek().get("problem") ?? "");
  const setProblems = (next: Problem[]) => onChange({ problems: next });
  const isFull = problems.length >= MAX_PROBLEM_COUNT;
  const addProblem = (kind: CustomProblem["kind"]) => {
    const id = createId();
    const parsed = v.parse(assignmentSchema, { id, problems: [{ kind, id }] });
    setProblems([...problems, ...parsed.problems]);
    setEditedId(id);
  };
  const renderAddButton = (kind: CustomProblem["kind"], description: string) => (
    <Button disabled={isFull} onClick={() => addProblem(kind)}>
      {KIND_NAMES[kind]} <small aria-hidden>{description}</small>
    </Button>
  );
  return (
    <>
      {problems.length > 0 && !check.response && <Pending error={check.error} />}
      <ol class="question-list">
        {problems.map((problem, index) => (
          <ProblemCard
            key={problem.id}
            {...{ assignment, problem, index }}
            check={check.response?.problems.find(({ id }) => id === problem.id)}
            isEditing={problem.id === editedId}
            onEdit={setEditedId}
            onChange={setProblems}
          />
        ))}
      </ol>
      <fieldset class="add-problem">
        <legend>
          {isFull ? `An assignment holds at most ${MAX_PROBLEM_COUNT} problems` : "Add a problem"}
        </legend>
        <DialogButton
          buttonLabel={
            <>
              Built-in problems <small aria-hidden>With hints and solutions</small>
            </>
          }
          variant=""
          wide
          title="Choose built-in problems"
        >
          <Catalogue problems={problems} onChange={setProblems} />
        </DialogButton>
        {renderAddButton("model", "Your data; the key is computed")}
        {renderAddButton("choice", "Marked for you")}
        {renderAddButton("written", "You score it")}
      </fieldset>
    </>
  );
}
