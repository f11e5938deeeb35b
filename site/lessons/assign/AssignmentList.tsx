// The teacher's assignments, and the ready one for each week.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  decodeAssignmentFile,
  decodeAssignmentQuery,
  describeFileError,
  READY_ASSIGNMENTS,
} from "../../assignments/format.ts";
import {
  authoredAssignments,
  createId,
  getTitle,
  listAssignments,
} from "../../assignments/records.ts";
import { Button, ErrorMessage, TextInput } from "../../components/fields.tsx";
import { FilePicker } from "../../components/files.tsx";
import { closeDialog, DialogButton } from "../../components/panels.tsx";
import type { Assignment } from "../../generated/schemas.ts";
import { formatCount } from "../../state/describe.ts";
import { describeLinkError, MAX_LINK_LENGTH } from "../../state/links.ts";
import { getEditorHash, importAssignment, openEditor } from "./navigation.ts";

/** Takes an assignment's link or file, and makes it the teacher's copy. */
export function ImportForm({ onImport }: { onImport: (id: string) => void }): VNode {
  const [link, setLink] = useState("");
  const [errorText, setErrorText] = useState("");
  const finishImport = (assignment: Assignment) => {
    closeDialog();
    onImport(importAssignment(assignment));
  };
  const openLink = (event?: Event) => {
    event?.preventDefault();
    try {
      finishImport(decodeAssignmentQuery(new URLSearchParams(link.trim().replace(/^.*\?/, ""))));
    } catch (error) {
      setErrorText(describeLinkError(error));
    }
  };
  const openFile = (file: File) =>
    decodeAssignmentFile(file).then(finishImport, (error) =>
      setErrorText(describeFileError(error)),
    );
  return (
    <>
      <form class="row tight" onSubmit={openLink}>
        <TextInput
          label="The assignment’s link"
          maxLength={2 * MAX_LINK_LENGTH}
          value={link}
          onChange={setLink}
        />
        <Button onClick={openLink}>Open</Button>
      </form>
      <div class="row">
        <FilePicker label="Choose its file instead" onFile={openFile} />
      </div>
      <ErrorMessage text={errorText} />
    </>
  );
}

function AssignmentTiles({
  title,
  assignments,
}: {
  title: string;
  assignments: Assignment[];
}): VNode | null {
  return assignments.length ? (
    <>
      <h3>{title}</h3>
      <ul class="assignment-tiles">
        {assignments.map((assignment) => (
          <li key={assignment.id}>
            <a href={getEditorHash(assignment.id)}>
              <b>{getTitle(assignment)}</b>
              <small>{formatCount(assignment.problems.length, "problem")}</small>
            </a>
          </li>
        ))}
      </ul>
    </>
  ) : null;
}

export function AssignmentList(): VNode {
  return (
    <section class="card stack">
      <h2>Set an assignment</h2>
      <div class="row">
        <Button variant="primary" onClick={() => openEditor(createId())}>
          New assignment
        </Button>
        <DialogButton buttonLabel="Open a link or file" title="Open an assignment">
          <ImportForm onImport={openEditor} />
        </DialogButton>
      </div>
      <AssignmentTiles title="Yours" assignments={listAssignments(authoredAssignments)} />
      <AssignmentTiles title="Ready to share, or to change" assignments={READY_ASSIGNMENTS} />
    </section>
  );
}
