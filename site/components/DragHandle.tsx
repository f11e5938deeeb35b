// A value to drag along the figure's x axis. A slider beside the figure does the same by keyboard.
import type { VNode } from "preact";
import { currentView } from "../runtime/view.ts";

export function DragHandle({
  value,
  onChange,
}: {
  value: number;
  onChange: (value: number) => void;
}): VNode | null {
  const [lower, upper] = currentView.value?.figures.main?.geometry?.range ?? [0, 1];
  if (value < lower || value > upper) return null;
  const handlePointer = (event: PointerEvent) => {
    const handle = event.currentTarget as HTMLElement;
    if (event.type === "pointerdown") handle.setPointerCapture(event.pointerId);
    const panel = handle.parentElement?.getBoundingClientRect();
    if (!panel || !handle.hasPointerCapture(event.pointerId)) return;
    const fraction = Math.max(0, Math.min(1, (event.clientX - panel.left) / panel.width));
    onChange(
      Number(
        (lower + fraction * (upper - lower)).toFixed(Math.ceil(2 - Math.log10(upper - lower))),
      ),
    );
  };
  return (
    <div
      class="drag-handle"
      style={{ left: `${(100 * (value - lower)) / (upper - lower)}%` }}
      onPointerDown={handlePointer}
      onPointerMove={handlePointer}
    />
  );
}
