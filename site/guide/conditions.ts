// Read and write the state by the dotted paths that guides use.
import type { Assignments, Condition, Constraint } from "./types.ts";

type Tree = Record<string, unknown>;

export const getValue = (state: object, path: string): unknown =>
  path.split(".").reduce<unknown>((node, key) => (node as Tree | null | undefined)?.[key], state);

function satisfiesConstraint(value: unknown, constraint: Constraint): boolean {
  if (constraint === null || typeof constraint !== "object") return value === constraint;
  const { min = -Infinity, max = Infinity, pattern } = constraint;
  const size = typeof value === "string" || Array.isArray(value) ? value.length : value;
  const isInRange = typeof size === "number" && size >= min && size <= max;
  return isInRange && (!pattern || new RegExp(pattern).test(String(value)));
}

export const satisfiesCondition = (state: object, condition: Condition): boolean =>
  Object.entries(condition).every(([path, constraint]) =>
    satisfiesConstraint(getValue(state, path), constraint),
  );

function assignValue(node: unknown, [key, ...remainingKeys]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const tree = node as Tree | null | undefined;
  return { ...tree, [key]: assignValue(tree?.[key], remainingKeys, value) };
}

/** A copy of `state` with `assignments` applied. The caller validates the result. */
export const applyAssignments = (state: object, assignments: Assignments): unknown =>
  Object.entries(assignments).reduce<unknown>(
    (result, [path, value]) => assignValue(result, path.split("."), value),
    state,
  );
