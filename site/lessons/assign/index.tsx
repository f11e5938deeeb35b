// `#/assign`: the teacher's assignments and gradebooks, or with `?edit=ID` one assignment.
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import * as v from "valibot";
import {
  ASSIGNMENT_PARAMETER,
  assignmentSchema,
  decodeAssignmentQuery,
} from "../../assignments/format.ts";
import { describeLinkError } from "../../state/links.ts";
import { showNotification } from "../../state/notifications.ts";
import { clearRouteQuery, routeQuery } from "../../state/route.ts";
import type { LessonModule } from "../shared/lesson.tsx";
import { AssignmentList } from "./AssignmentList.tsx";
import { Editor } from "./editor/Editor.tsx";
import { Collect } from "./grading/Collect.tsx";
import { Gradebook } from "./grading/Gradebook.tsx";
import { importAssignment, replaceEditedId } from "./navigation.ts";
import "./style.css";

function Page(): VNode {
  const query = routeQuery.value;
  const editedId =
    v.safeParse(assignmentSchema, { id: query.get("edit") }).success && query.get("edit");
  useLayoutEffect(() => {
    if (!query.has(ASSIGNMENT_PARAMETER)) return;
    try {
      replaceEditedId(importAssignment(decodeAssignmentQuery(query)));
    } catch (error) {
      clearRouteQuery();
      showNotification(describeLinkError(error));
    }
  }, [query]);
  if (editedId) return <Editor id={editedId} view={query.get("view")} />;
  return (
    <div class="assign-home">
      <AssignmentList />
      <Collect />
      <Gradebook />
    </div>
  );
}

export const lesson: LessonModule = { Page };
