// The less common actions of the Practice page: other sheets, and the teacher's tools.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { saveAnswerKey } from "../../assignments/answerKey.ts";
import { decodeAssignmentFile, describeFileError } from "../../assignments/format.ts";
import { Button, CopyField, ErrorMessage, TextInput } from "../../components/fields.tsx";
import { FilePicker } from "../../components/files.tsx";
import { Disclosure } from "../../components/panels.tsx";
import { type Assignment, MAX_NAMES_LENGTH } from "../../generated/schemas.ts";
import { createLessonUrl } from "../../state/links.ts";
import { clearRouteQuery } from "../../state/route.ts";
import { appState, updateState } from "../../state/store.ts";
import { receiveAssignment } from "./receiving.ts";
import { listSheetChoices } from "./sheets.ts";

interface SidebarProps {
  assignment: Assignment | undefined;
}

function OtherSheets({ assignment }: SidebarProps): VNode | null {
  const choices = listSheetChoices(assignment);
  if (!choices.length) return null;
  return (
    <Disclosure
      // In an assignment, the standard problems are always one of the choices.
      key={choices.length}
      title={assignment ? "Other problems and answers" : "Your other answers"}
      currentValue={String(choices.length)}
      open={!assignment || choices.length > 1}
    >
      {choices.map(({ label, patch }) => (
        <Button
          key={JSON.stringify(patch)}
          variant="chip"
          onClick={() => {
            clearRouteQuery();
            updateState(patch);
          }}
        >
          {label}
        </Button>
      ))}
    </Disclosure>
  );
}

function AssignmentFilePicker(): VNode {
  const [errorText, setErrorText] = useState("");
  const openFile = async (file: File) => {
    try {
      const assignment = await decodeAssignmentFile(file);
      clearRouteQuery();
      receiveAssignment(assignment);
      setErrorText("");
    } catch (error) {
      setErrorText(describeFileError(error));
    }
  };
  return (
    <Disclosure title="Did your teacher send a file?">
      <div class="row">
        <FilePicker label="Open an assignment’s file" onFile={openFile} />
      </div>
      <ErrorMessage text={errorText} />
    </Disclosure>
  );
}

function CodeTools(): VNode {
  const { code } = appState.value.practice;
  const [names, setNames] = useState("");
  return (
    <>
      <p class="note">
        Choose problems, write your own and grade hand-ins on <a href="#/assign">Assign</a>. Or set
        all of these with any word as the code.
      </p>
      <CopyField
        label="Link to this assignment"
        value={createLessonUrl("practice", `code=${encodeURIComponent(code)}`)}
      />
      <TextInput
        label="Students’ names, one on each line"
        rows={4}
        maxLength={MAX_NAMES_LENGTH}
        value={names}
        onChange={setNames}
      />
      <Button onClick={() => saveAnswerKey({ code, names })}>Save the answer key</Button>
    </>
  );
}

export function Sidebar({ assignment }: SidebarProps): VNode {
  return (
    <div class="screen-only practice-sidebar">
      <OtherSheets assignment={assignment} />
      <AssignmentFilePicker />
      {!assignment && (
        <Disclosure title="For teachers">
          <CodeTools />
          <p class="note">
            A static site can neither keep answers secret nor prove who wrote them. Use it for
            practice, not for exams.
          </p>
        </Disclosure>
      )}
    </div>
  );
}
