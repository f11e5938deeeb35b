// The hand-ins that the teacher has collected: one record for each assignment.
import { batch, signal } from "@preact/signals";
import * as v from "valibot";
import { createId } from "../../../assignments/records.ts";
import {
  type CollectedHandIn,
  createGradebookEntrySchema,
  type GradebookEntry,
} from "../../../generated/schemas.ts";
import { formatCount } from "../../../state/describe.ts";
import { defineCollection, defineRecord } from "../../../state/records.ts";

/** The selection that shows every assignment at once. No group key equals it. */
export const ALL_GROUPS = "all";

// Keyed by id, so that changes from two tabs merge.
const groupSchema = v.object({
  title: v.string(),
  entries: v.record(v.string(), createGradebookEntrySchema()),
});
const unreadableSchema = v.record(v.string(), v.object({ source: v.string(), error: v.string() }));

export const handInGroups = defineCollection("hand-ins", {
  schema: groupSchema,
  createDefault: (): v.InferOutput<typeof groupSchema> => ({ title: "", entries: {} }),
  describe: ({ title, entries }) =>
    `${title} · ${formatCount(Object.keys(entries).length, "hand-in")}`,
});

export const unreadableHandIns = defineRecord("unreadable-hand-ins", {
  schema: unreadableSchema,
  createDefault: (): v.InferOutput<typeof unreadableSchema> => ({}),
  describe: (items) => formatCount(Object.keys(items).length, "unreadable hand-in"),
});

export const selectedGroup = defineRecord("selected-gradebook", {
  schema: v.string(),
  createDefault: () => ALL_GROUPS,
  scope: "device",
});

/** Set after an upload, and cleared once its gradebook has been scrolled into view. */
export const isRevealPending = signal(false);

export interface AddedCounts {
  added: number;
  unreadable: number;
  /** Already stored, with the same source and content. */
  repeated: number;
}

const getIdentity = (item: { source: string; line?: string; error?: string }): string =>
  `${item.source}\n${item.line || item.error}`;

/** Stores `handIns`, and selects their gradebook. */
export function addHandIns(handIns: CollectedHandIn[]): AddedCounts {
  const groupKeys = [...new Set(handIns.map((handIn) => handIn.group_key).filter(Boolean))];
  const storedItems = [
    ...groupKeys.flatMap((key) => Object.values(handInGroups.get(key).peek().entries)),
    ...Object.values(unreadableHandIns.peek()),
  ];
  const storedIdentities = new Set(storedItems.map(getIdentity));
  const fresh = handIns.filter((handIn) => !storedIdentities.has(getIdentity(handIn)));
  const unreadable = fresh.filter(({ error }) => error);
  batch(() => {
    for (const key of groupKeys) {
      const members = fresh.filter((handIn) => handIn.group_key === key);
      const entries = members.map(({ source, line }): [string, GradebookEntry] => {
        const id = createId();
        return [id, { id, source, line, decision: "auto", scores: {} }];
      });
      handInGroups.get(key).update((group) => ({
        title: members.at(-1)?.group_title ?? group.title,
        entries: { ...group.entries, ...Object.fromEntries(entries) },
      }));
    }
    if (unreadable.length) {
      const items = unreadable.map(({ source, error }) => [createId(), { source, error }]);
      unreadableHandIns.update((stored) => ({ ...stored, ...Object.fromEntries(items) }));
    }
    if (groupKeys.length)
      selectedGroup.set(groupKeys.length > 1 ? ALL_GROUPS : (groupKeys[0] ?? ""));
  });
  return {
    added: fresh.length - unreadable.length,
    unreadable: unreadable.length,
    repeated: handIns.length - fresh.length,
  };
}

export function updateEntries(
  groupKey: string,
  ids: string[],
  getChanges: (entry: GradebookEntry) => Partial<GradebookEntry>,
): void {
  handInGroups.get(groupKey).update((group) => {
    const entries = { ...group.entries };
    for (const id of ids) {
      const entry = entries[id];
      if (entry) entries[id] = { ...entry, ...getChanges(entry) };
    }
    return { ...group, entries };
  });
}
