// An assignment as a link and as a file. docs/assignments.md specifies both.
import * as v from "valibot";
import { type Assignment, createAssignmentSchema } from "../generated/schemas.ts";
import { isDeepEqual, isJsonObject } from "../state/json.ts";
import { decodeLinkQuery, encodeLinkQuery, LinkError } from "../state/links.ts";
import weeks from "./weeks.json" with { type: "json" };

const FILE_FORMAT = "small-worlds-assignment";
const FORMAT_VERSION = 1;
const MAX_FILE_BYTES = 5_000_000;
export const ASSIGNMENT_PARAMETER = "assignment";

export const assignmentSchema = v.pipe(
  createAssignmentSchema(),
  v.check(({ problems }) => new Set(problems.map(({ id }) => id)).size === problems.length),
);

export const READY_ASSIGNMENTS: Assignment[] = weeks.map((week) => v.parse(assignmentSchema, week));

export const findReadyAssignment = (id: string): Assignment | undefined =>
  READY_ASSIGNMENTS.find((assignment) => assignment.id === id);

function parseAssignment(value: unknown): Assignment {
  const result = v.safeParse(assignmentSchema, value);
  if (!result.success) throw new LinkError("corrupt");
  // A ready assignment's id always means the content that this site ships.
  const ready = findReadyAssignment(result.output.id);
  const isAltered = ready && !isDeepEqual(ready, result.output);
  return isAltered ? { ...result.output, id: `${ready.id}-edited` } : result.output;
}

const omitDefaults = <T extends object>(value: T, defaults: T): object =>
  Object.fromEntries(
    Object.entries(value).filter(
      ([key, item]) => ["id", "kind"].includes(key) || !isDeepEqual(item, defaults[key as keyof T]),
    ),
  );

/** Without its default fields, the link is shorter and its QR code coarser. */
function compactAssignment(assignment: Assignment): object {
  const problems = assignment.problems.map((problem) => {
    const { id, kind } = problem;
    const model = kind === "model" ? { kind: problem.model.kind } : undefined;
    const [defaults = problem] = v.parse(assignmentSchema, {
      id,
      problems: [{ id, kind, model }],
    }).problems;
    if (kind !== "model" || defaults.kind !== "model") return omitDefaults(problem, defaults);
    return {
      ...omitDefaults(problem, defaults),
      model: omitDefaults(problem.model, defaults.model),
      quantity: omitDefaults(problem.quantity, defaults.quantity),
    };
  });
  return {
    ...omitDefaults(assignment, v.parse(assignmentSchema, { id: assignment.id })),
    problems,
  };
}

/** A ready assignment needs only its id, which makes a link short enough for a blackboard. */
export const encodeAssignmentQuery = (assignment: Assignment): string =>
  findReadyAssignment(assignment.id)
    ? `${ASSIGNMENT_PARAMETER}=${assignment.id}`
    : encodeLinkQuery(ASSIGNMENT_PARAMETER, compactAssignment(assignment), FORMAT_VERSION);

/** Throws LinkError. */
export const decodeAssignmentQuery = (query: URLSearchParams): Assignment =>
  findReadyAssignment(query.get(ASSIGNMENT_PARAMETER)?.toLowerCase() ?? "") ??
  parseAssignment(decodeLinkQuery(query, ASSIGNMENT_PARAMETER, FORMAT_VERSION));

export const encodeAssignmentFile = (assignment: Assignment): string =>
  JSON.stringify({ format: FILE_FORMAT, version: FORMAT_VERSION, ...assignment }, null, 1);

/** Rejects with LinkError. */
export async function decodeAssignmentFile(file: Blob): Promise<Assignment> {
  const content: unknown =
    file.size <= MAX_FILE_BYTES && (await new Response(file).json().catch(() => undefined));
  if (!isJsonObject(content) || content.format !== FILE_FORMAT) throw new LinkError("corrupt");
  if (Number(content.version) > FORMAT_VERSION) throw new LinkError("newer");
  if (content.version !== FORMAT_VERSION) throw new LinkError("corrupt");
  return parseAssignment(content);
}

export const describeFileError = (error: unknown): string =>
  error instanceof LinkError && error.code === "newer"
    ? "That assignment is from a newer Small Worlds, so it was not opened. Reload to update."
    : "That file is not an assignment, or it is damaged. Nothing has changed.";

/** The letters and digits of `parts`, joined by hyphens, with `extension`. */
export function createFileName(parts: string[], extension: string): string {
  const words = parts.flatMap((part) => part.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []);
  return `${words.join("-")}.${extension}`;
}
