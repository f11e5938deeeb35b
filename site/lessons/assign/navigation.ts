// The addresses of the editor, and how an assignment from elsewhere gets into it.
import { findReadyAssignment } from "../../assignments/format.ts";
import { authoredAssignments } from "../../assignments/records.ts";
import type { Assignment } from "../../generated/schemas.ts";
import { isDeepEqual } from "../../state/json.ts";
import { showNotification } from "../../state/notifications.ts";
import { routeQuery } from "../../state/route.ts";

export const getEditorHash = (id: string, view?: "preview" | "print"): string =>
  `#/assign?edit=${id}${view ? `&view=${view}` : ""}`;

export function openEditor(id: string): void {
  location.hash = getEditorHash(id);
}

/** Like `openEditor`, without adding a browser history entry. */
export function replaceEditedId(id: string): void {
  history.replaceState(null, "", getEditorHash(id));
  routeQuery.value = new URLSearchParams({ edit: id });
}

/** Stores `assignment` as the teacher's copy, and returns its id. */
export function importAssignment(assignment: Assignment): string {
  if (findReadyAssignment(assignment.id)) return assignment.id;
  const record = authoredAssignments.get(assignment.id);
  const previous = record.peek();
  record.replace(assignment, "Replaced by another version");
  if (previous && !isDeepEqual(previous, assignment)) {
    showNotification("This replaced another version of the assignment on this device.", {
      label: "Undo",
      run: () => record.replace(previous, "Replaced by another version"),
    });
  }
  return assignment.id;
}
