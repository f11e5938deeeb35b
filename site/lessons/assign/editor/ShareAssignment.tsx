// An assignment's link and file, once every problem has a key.
import type { VNode } from "preact";
import {
  createFileName,
  encodeAssignmentFile,
  encodeAssignmentQuery,
} from "../../../assignments/format.ts";
import { Pending } from "../../../assignments/Pending.tsx";
import type { OperationResult } from "../../../assignments/useOperation.ts";
import { Button, ErrorMessage } from "../../../components/fields.tsx";
import { SharedLink } from "../../../components/SharedLink.tsx";
import type { Assignment, AssignmentCheck } from "../../../generated/schemas.ts";
import { downloadFile } from "../../../runtime/tasks.ts";
import { createLessonUrl, MAX_LINK_LENGTH } from "../../../state/links.ts";

const MAX_MAIL_LINK_LENGTH = 1000;

interface ShareProps {
  assignment: Assignment;
  check: OperationResult<AssignmentCheck>;
}

export function ShareAssignment({
  assignment,
  check: { response, error, isPending },
}: ShareProps): VNode | null {
  if (!response || isPending) return <Pending error={error} />;
  if (response.share_error) return <ErrorMessage text={response.share_error} />;
  const link = createLessonUrl("practice", encodeAssignmentQuery(assignment));
  const saveFile = () =>
    downloadFile(
      createFileName([assignment.title, "assignment"], "json"),
      encodeAssignmentFile(assignment),
    );
  return (
    <>
      {link.length > MAX_LINK_LENGTH ? (
        <p>This is too long for a link. Share the file: students open it on the Practice page.</p>
      ) : (
        <SharedLink label="Link for students" link={link} />
      )}
      <div class="row spread">
        <Button onClick={saveFile}>Save it as a file</Button>
        <span class="note">Version: v{response.revision}</span>
      </div>
      <p class="note">
        {link.length > MAX_MAIL_LINK_LENGTH &&
          "Email can cut a link this long, so post it or send the file. "}
        The link and the file each hold the whole assignment, and open here again for editing. If
        you change it, share it again.
      </p>
      <p class="callout">
        A static site can neither keep answers secret nor prove who wrote them. Use it for practice
        and homework, not for exams.
      </p>
    </>
  );
}
