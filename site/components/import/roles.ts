// The role of each column, as a view of the TableSpec.
import type { TableSpec } from "../../generated/schemas.ts";
import type { ImportTarget } from "./source.ts";

const ROLE_LABELS = {
  unused: "Not used",
  outcome: "Outcome",
  count_column: "Frequency",
  trials_column: "Trials",
  wide: "Counts of this heading",
  group_column: "Group",
  exposure_column: "Exposure",
};
const SINGLE_ROLES = ["count_column", "trials_column", "group_column", "exposure_column"] as const;

export type Role = keyof typeof ROLE_LABELS;

export function getRoleOptions(target: ImportTarget, spec: TableSpec): [Role, string][] {
  const isNumeric = spec.kind === "counts" || spec.kind === "measurements";
  const isOffered: Partial<Record<Role, boolean>> = {
    trials_column: !isNumeric && spec.kind !== "die",
    wide: !isNumeric,
    group_column: !!target.groups,
    exposure_column: spec.kind === "counts",
  };
  const options = Object.entries(ROLE_LABELS) as [Role, string][];
  return options.filter(([role]) => isOffered[role] ?? true);
}

export function getRole(spec: TableSpec, column: number): Role {
  if (spec.columns.includes(column)) return spec.layout === "wide" ? "wide" : "outcome";
  return SINGLE_ROLES.find((role) => spec[role] === column) ?? "unused";
}

/** State the roles that are `shown`, with one changed. */
export function setRole(
  target: ImportTarget,
  stated: TableSpec,
  shown: TableSpec,
  column: number,
  role: Role,
): TableSpec {
  const others = shown.columns.filter((other) => other !== column);
  const wasWide = shown.layout === "wide";
  const next: TableSpec = { ...stated, columns: others, layout: wasWide ? "wide" : "cases" };
  next.fill_down = null;
  for (const name of SINGLE_ROLES) next[name] = shown[name] === column ? null : shown[name];
  if (role === "outcome" || role === "wide") {
    // Whatever described the previous outcome's values is inferred again.
    const kind = next.exposure_column ? stated.kind : (target.kind ?? null);
    Object.assign(next, { kind, above: null, split_runs: null, decimal_mark: null });
    next.columns = role === "wide" && wasWide ? [...others, column] : [column];
    next.layout = role === "wide" ? "wide" : null;
  } else if (role !== "unused") {
    next[role] = column;
    // Choosing a group says nothing about whether each row is one case.
    if (role === "group_column" && !wasWide && shown.layout !== "cases") next.layout = null;
  }
  if (role === "wide" || role === "trials_column") next.count_column = null;
  if (role === "wide" || role === "count_column") next.trials_column = null;
  if (role === "trials_column") Object.assign(next, { above: null, kind: target.kind ?? null });
  if (next.count_column || next.trials_column || !next.columns.length) next.layout = null;
  return next;
}
