import type { VNode } from "preact";

const PATHS = {
  previous: "M14.5 6l-6 6 6 6",
  next: "M9.5 6l6 6-6 6",
  expand: "M7 10l5 5 5-5",
  share: "M12 15V4M8 7.5l4-4 4 4M5 12v6a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-6",
  settings:
    "M4 8h8m5 0h3M4 16h3m5 0h8M12 8a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M7 16a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  projector: "M3 5h18M5 5v10h14V5M12 15v2l-3 3m3-3l3 3",
};

/** A decorative icon. Its control must have an accessible name. */
export function Icon({ name }: { name: keyof typeof PATHS }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
