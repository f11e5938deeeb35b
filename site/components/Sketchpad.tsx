// Pointer and keyboard input for a curve drawn on the figure. Python renders the curve.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { SKETCH_KNOT_COUNT } from "../state/schema.ts";

interface Props {
  label: string;
  getHeights: () => number[];
  /** A stroke is one undo step, which begins when `isStrokeStart` is true. */
  onChange: (getHeights: number[], isStrokeStart: boolean) => void;
}

const LAST_KNOT = SKETCH_KNOT_COUNT - 1;
const KEY_PRESS_INCREMENTS = [10, 8, 5, 2];
const roundAndClamp = (value: number, upper: number) =>
  Math.max(0, Math.min(upper, Math.round(value)));

export function Sketchpad({ label, getHeights, onChange }: Props): VNode {
  const previousPoint = useRef<[knot: number, height: number] | null>(null);
  const [cursor, setCursor] = useState(LAST_KNOT / 2);
  const padRef = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    padRef.current?.scrollIntoView({ block: "nearest" });
  }, []);

  const handlePointer = (event: PointerEvent) => {
    const pad = event.currentTarget as HTMLElement;
    const isStrokeStart = event.type === "pointerdown";
    if (isStrokeStart) pad.setPointerCapture(event.pointerId);
    else if (!pad.hasPointerCapture(event.pointerId)) return;
    const { left, bottom, width, height } = pad.getBoundingClientRect();
    const x = roundAndClamp((LAST_KNOT * (event.clientX - left)) / width, LAST_KNOT);
    const y = roundAndClamp((100 * (bottom - event.clientY)) / height, 100);
    // A fast pointer skips knots, so interpolate between its positions.
    const [fromX, fromY] = isStrokeStart ? [x, y] : (previousPoint.current ?? [x, y]);
    const interpolateHeight = (oldHeight: number, knot: number) => {
      if (knot === x) return y;
      const fraction = (knot - fromX) / (x - fromX);
      return fraction > 0 && fraction < 1 ? Math.round(fromY + fraction * (y - fromY)) : oldHeight;
    };
    previousPoint.current = [x, y];
    setCursor(x);
    onChange(getHeights().map(interpolateHeight), isStrokeStart);
  };

  const handleKey = (event: KeyboardEvent) => {
    const knotOffset = { ArrowLeft: -2, ArrowRight: 2, Home: -LAST_KNOT, End: LAST_KNOT }[
      event.key
    ];
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (knotOffset) setCursor(roundAndClamp(cursor + knotOffset, LAST_KNOT));
    if (direction) {
      const adjustHeight = (oldHeight: number, knot: number) =>
        roundAndClamp(
          oldHeight + direction * (KEY_PRESS_INCREMENTS[Math.abs(knot - cursor)] ?? 0),
          100,
        );
      onChange(getHeights().map(adjustHeight), !event.repeat);
    }
    if (knotOffset || direction) event.preventDefault();
  };

  const height = getHeights()[cursor] ?? 0;
  return (
    <div
      ref={padRef}
      class="sketchpad"
      role="slider"
      tabIndex={0}
      aria-label={`${label}. Left and right move the pen; up and down shape the curve.`}
      aria-orientation="vertical"
      aria-valuenow={height}
      aria-valuetext={`Height ${height} at ${cursor / LAST_KNOT}`}
      onPointerDown={handlePointer}
      onPointerMove={handlePointer}
      onKeyDown={handleKey}
    >
      <i style={{ left: `${(100 * cursor) / LAST_KNOT}%`, bottom: `${height}%` }} />
    </div>
  );
}
