// Named parts of a lesson, which a guide introduces one at a time.
import { signal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";

/** The names of the visible features, or undefined when everything is visible. */
export const visibleFeatures = signal<ReadonlySet<string> | undefined>(undefined);

export const isFeatureVisible = (name: string): boolean => visibleFeatures.value?.has(name) ?? true;

/** True inside a card or a dialog, whose contents are shown as a whole. */
export const UnfilteredContext = createContext(false);

/** Whether any of `names` is visible at this position in the tree. Undefined is always visible. */
export function useFeature(names: string | readonly string[] | undefined): boolean {
  const isUnfiltered = useContext(UnfilteredContext);
  return isUnfiltered || names === undefined || [names].flat().some(isFeatureVisible);
}

interface Props {
  /** A container lists the names of its contents, and is visible if any of them is. */
  name: string | readonly string[] | undefined;
  children: ComponentChildren;
}

export function Feature({ name, children }: Props): ComponentChildren {
  return useFeature(name) ? children : null;
}
