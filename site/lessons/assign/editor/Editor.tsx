// Edit one assignment. Every change is stored at once.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { findReadyAssignment } from "../../../assignments/format.ts";
import {
  authoredAssignments,
  createAssignment,
  createId,
  findAssignment,
  getTitle,
} from "../../../assignments/records.ts";
import { useOperation } from "../../../assignments/useOperation.ts";
import { Button, TextInput } from "../../../components/fields.tsx";
import { DialogButton } from "../../../components/panels.tsx";
import type { Assignment } from "../../../generated/schemas.ts";
import { MAX_LABEL_LENGTH } from "../../../generated/schemas.ts";
import { formatCount } from "../../../state/describe.ts";
import { showNotification } from "../../../state/notifications.ts";
import { navigateTo } from "../../../state/route.ts";
import { getEditorHash, openEditor, replaceEditedId } from "../navigation.ts";
import { MarkdownField } from "./fields.tsx";
import { Preview } from "./Preview.tsx";
import { ProblemList } from "./ProblemList.tsx";
import { Settings } from "./Settings.tsx";
import { ShareAssignment } from "./ShareAssignment.tsx";
import { Worksheet } from "./Worksheet.tsx";
import "./editor.css";

export type AssignmentUpdater = (changes: Partial<Assignment>) => void;

function duplicateAssignment(assignment: Assignment): void {
  const title = `Copy of ${getTitle(assignment)}`.slice(0, MAX_LABEL_LENGTH);
  const copy = { ...assignment, id: createId(), title };
  authoredAssignments.get(copy.id).set(copy);
  openEditor(copy.id);
}

function deleteAssignment(assignment: Assignment): void {
  const record = authoredAssignments.get(assignment.id);
  record.delete();
  navigateTo("assign");
  showNotification(`“${getTitle(assignment)}” was deleted.`, {
    label: "Undo",
    run: () => record.set(assignment),
  });
}

function Form({ assignment }: { assignment: Assignment }): VNode {
  const check = useOperation("assignments.check_assignment", { assignment });
  const isReady = !!findReadyAssignment(assignment.id);
  // The first change to a ready assignment makes the teacher's own copy of it.
  const updateAssignment: AssignmentUpdater = (changes) => {
    const id = isReady ? createId() : assignment.id;
    authoredAssignments.get(id).update((stored) => ({ ...(stored ?? assignment), ...changes, id }));
    if (isReady) replaceEditedId(id);
  };
  const { problems } = assignment;
  const points = problems.reduce((total, problem) => total + problem.points, 0);
  return (
    <div class="editor" aria-busy={check.isPending}>
      <div class="stack">
        <section class="card stack editor-heading" aria-label="Title and instructions">
          <TextInput
            label="Title"
            placeholder="Week 2 homework"
            maxLength={MAX_LABEL_LENGTH}
            value={assignment.title}
            onChange={(title) => updateAssignment({ title })}
          />
          <MarkdownField
            label="Instructions"
            placeholder="When it is due, and how to hand it in"
            hasPreview
            value={assignment.instructions}
            onChange={(instructions) => updateAssignment({ instructions })}
          />
        </section>
        <ProblemList assignment={assignment} check={check} onChange={updateAssignment} />
      </div>
      <section class="editor-sidebar" aria-label="Sharing and settings">
        <div class="card stack">
          <p class="editor-total">
            <b>{formatCount(problems.length, "problem")}</b> · {formatCount(points, "point")}
          </p>
          <DialogButton
            buttonLabel="Share with students"
            variant="primary"
            title="Share this assignment"
          >
            <ShareAssignment assignment={assignment} check={check} />
          </DialogButton>
          <div class="editor-views">
            <a class="button" href={getEditorHash(assignment.id, "preview")}>
              Preview
            </a>
            <a class="button" href={getEditorHash(assignment.id, "print")}>
              Worksheet
            </a>
          </div>
          <p class="note">
            {isReady
              ? "This one is ready to share. Change anything, and it becomes your own copy."
              : "Changes are saved on this device as you type."}
          </p>
        </div>
        <Settings assignment={assignment} onChange={updateAssignment} />
        {authoredAssignments.get(assignment.id).exists && (
          <div class="row">
            <Button variant="quiet" onClick={() => duplicateAssignment(assignment)}>
              Make a copy
            </Button>
            <Button variant="quiet" onClick={() => deleteAssignment(assignment)}>
              Delete this assignment
            </Button>
          </div>
        )}
      </section>
    </div>
  );
}

export function Editor({ id, view }: { id: string; view: string | null }): VNode {
  const assignment = findAssignment(authoredAssignments, id) ?? createAssignment(id);
  const backLink = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    backLink.current?.focus({ preventScroll: true });
  }, [view]);
  const View = view === "preview" ? Preview : view === "print" ? Worksheet : Form;
  return (
    <>
      <a
        ref={backLink}
        class="back-link screen-only"
        href={View === Form ? "#/assign" : getEditorHash(id)}
      >
        {View === Form ? "← All assignments and grading" : "← Back to editing"}
      </a>
      <View assignment={assignment} />
    </>
  );
}
