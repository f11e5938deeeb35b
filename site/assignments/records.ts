// Stored assignments. A teacher's copies are separate from those that a student has received,
// so that opening a link never changes what hand-ins are marked against.
import * as v from "valibot";
import type { Assignment } from "../generated/schemas.ts";
import { formatCount } from "../state/describe.ts";
import { defineCollection, type RecordCollection } from "../state/records.ts";
import { assignmentSchema, findReadyAssignment } from "./format.ts";

export const getTitle = ({ title }: Assignment): string => title.trim() || "Untitled assignment";

export const createId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => (byte % 36).toString(36))
    .join("")
    .replace(/^\d/, "x");

export const createAssignment = (id: string): Assignment => v.parse(assignmentSchema, { id });

const defineAssignments = (name: string) =>
  defineCollection<Assignment | null>(name, {
    schema: v.nullable(assignmentSchema),
    createDefault: () => null,
    describe: (assignment) =>
      assignment
        ? `${getTitle(assignment)} · ${formatCount(assignment.problems.length, "problem")}`
        : "",
  });

type Assignments = RecordCollection<Assignment | null>;

export const authoredAssignments: Assignments = defineAssignments("assignment");
export const receivedAssignments: Assignments = defineAssignments("received-assignment");

/** Sorted by title. Reactive. */
export const listAssignments = (collection: Assignments): Assignment[] =>
  collection
    .listIds()
    .flatMap((id) => collection.get(id).value ?? [])
    .sort((left, right) => left.title.localeCompare(right.title, "en", { numeric: true }));

/** Reactive. */
export const findAssignment = (collection: Assignments, id: string): Assignment | undefined =>
  findReadyAssignment(id) ?? collection.get(id).value ?? undefined;
