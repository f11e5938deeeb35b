// Which assignment the Practice page shows: the one in the address, or else the last one opened.
import { useLayoutEffect, useMemo } from "preact/hooks";
import {
  ASSIGNMENT_PARAMETER,
  decodeAssignmentQuery,
  encodeAssignmentQuery,
  findReadyAssignment,
} from "../../assignments/format.ts";
import { findAssignment, receivedAssignments } from "../../assignments/records.ts";
import type { Assignment } from "../../generated/schemas.ts";
import { isDeepEqual } from "../../state/json.ts";
import { describeLinkError } from "../../state/links.ts";
import { showNotification } from "../../state/notifications.ts";
import { closeOverlay } from "../../state/overlay.ts";
import { clearRouteQuery, routeQuery } from "../../state/route.ts";
import { customShareQuery } from "../../state/sharing.ts";
import { appState, updateState } from "../../state/store.ts";

export function receiveAssignment(assignment: Assignment): void {
  closeOverlay();
  if (!findReadyAssignment(assignment.id)) {
    const record = receivedAssignments.get(assignment.id);
    if (record.peek() && !isDeepEqual(record.peek(), assignment)) {
      showNotification(
        "This is another version of an assignment that you have opened before. Check your answers again.",
      );
    }
    record.replace(assignment, "Replaced by another version");
  }
  updateState({ practice: { assignment: assignment.id } });
}

function decodeLink(query: URLSearchParams): { assignment?: Assignment; error?: unknown } {
  try {
    return query.has(ASSIGNMENT_PARAMETER) ? { assignment: decodeAssignmentQuery(query) } : {};
  } catch (error) {
    return { error };
  }
}

/** Undefined for the standard problems. */
export function useCurrentAssignment(): Assignment | undefined {
  const query = routeQuery.value;
  const link = useMemo(() => decodeLink(query), [query]);
  useLayoutEffect(() => {
    if (link.assignment) receiveAssignment(link.assignment);
    if (!link.error) return;
    clearRouteQuery();
    showNotification(describeLinkError(link.error));
  }, [link]);
  const assignment =
    link.assignment ?? findAssignment(receivedAssignments, appState.value.practice.assignment);
  useLayoutEffect(() => {
    customShareQuery.value = assignment && (() => encodeAssignmentQuery(assignment));
    return () => {
      customShareQuery.value = undefined;
    };
  }, [assignment]);
  return assignment;
}
