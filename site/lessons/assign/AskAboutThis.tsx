// Start a problem from the lesson on the screen, in a new assignment or an existing one.
import type { VNode } from "preact";
import { Pending } from "../../assignments/Pending.tsx";
import {
  authoredAssignments,
  createAssignment,
  createId,
  getTitle,
  listAssignments,
} from "../../assignments/records.ts";
import { useOperation } from "../../assignments/useOperation.ts";
import { Button } from "../../components/fields.tsx";
import { closeDialog } from "../../components/panels.tsx";
import { type Assignment, MAX_PROBLEM_COUNT } from "../../generated/schemas.ts";
import { lessonRequest } from "../../runtime/view.ts";
import { getEditorHash } from "./navigation.ts";
import "../../assignments/questions.css";

export function AskAboutThis(): VNode {
  const { response: draft, error } = useOperation("assignments.draft_problem", lessonRequest);
  if (!draft) return <Pending error={error} />;
  const addProblem = (assignment: Assignment) => {
    const problem = { ...draft.problem, id: createId() };
    authoredAssignments
      .get(assignment.id)
      .set({ ...assignment, problems: [...assignment.problems, problem] });
    closeDialog();
    location.hash = `${getEditorHash(assignment.id)}&problem=${problem.id}`;
  };
  return (
    <>
      <p class="callout">{draft.statement}</p>
      {draft.notes.map((note) => (
        <p key={note} class="error-message">
          {note}
        </p>
      ))}
      <p class="note">You can change the question and its numbers next.</p>
      <div class="row">
        <Button variant="primary" onClick={() => addProblem(createAssignment(createId()))}>
          Start a new assignment with it
        </Button>
        {listAssignments(authoredAssignments)
          .filter(({ problems }) => problems.length < MAX_PROBLEM_COUNT)
          .map((assignment) => (
            <Button key={assignment.id} onClick={() => addProblem(assignment)}>
              Add it to “{getTitle(assignment)}”
            </Button>
          ))}
      </div>
    </>
  );
}
