// A sandbox is a named, persistent copy of every slice. While one is active, all edits go to it.
import { computed, signal } from "@preact/signals";
import { defineCollection } from "./records.ts";
import { type AppState, FORMAT_VERSION, parseAppState, type StatePatch } from "./schema.ts";
import { createEmptyStacks, undoStacksSchema } from "./undo.ts";

const sandboxStates = defineCollection<AppState>("sandbox", {
  version: FORMAT_VERSION,
  schema: (stored) => parseAppState(stored),
  createDefault: () => parseAppState({}),
  describe: () => "What you did in a guide",
});
const sandboxUndo = defineCollection("sandbox-undo", {
  schema: undoStacksSchema,
  createDefault: createEmptyStacks,
  scope: "device",
});

const activeName = signal<string | undefined>(undefined);

export const activeSandbox = computed(() => {
  const name = activeName.value;
  if (name === undefined) return undefined;
  return { name, state: sandboxStates.get(name), undo: sandboxUndo.get(name) };
});

/** Sets the sandbox to the defaults plus `patch`, and clears its undo stacks. */
export function resetSandbox(name: string, patch: StatePatch = {}): void {
  sandboxStates.get(name).set(parseAppState(patch));
  sandboxUndo.get(name).set(createEmptyStacks());
}

/** `initialPatch` applies only when the sandbox does not exist yet. */
export function enterSandbox(name: string, initialPatch: StatePatch = {}): void {
  if (!sandboxStates.get(name).exists) resetSandbox(name, initialPatch);
  activeName.value = name;
}

export function leaveSandbox(): void {
  activeName.value = undefined;
}
