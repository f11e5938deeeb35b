// Labels on a figure, at the values that the guide's text refers to.
import { createPortal, type VNode } from "preact";
import { displayedView } from "../components/displayedView.ts";
import { mountedFigures } from "../runtime/view.ts";
import type { Pointer } from "./types.ts";

/** A range that covers this fraction of the axis has room for its label inside. */
const MIN_WIDE_FRACTION = 0.35;

export function FigurePointer({ figure, at, label }: Pointer): VNode | null {
  const view = displayedView.value;
  const frame = view?.figures[figure]?.geometry;
  const container = mountedFigures.get(figure)?.canvas.parentElement;
  const target = typeof at === "string" ? view?.stats.find(({ name }) => name === at)?.value : at;
  if (!frame || !container || target === undefined || target === null) return null;
  const [low, high] = frame.range;
  const fractions = [target].flat().map((x) => Math.max(0, Math.min(1, (x - low) / (high - low))));
  const [start, end] = [Math.min(...fractions), Math.max(...fractions)];
  // Beside a narrow range, so that the label does not cover the peak or the bar that it names.
  const side = end - start >= MIN_WIDE_FRACTION ? "inside" : start < 1 - end ? "right" : "left";
  const { left, bottom, width, height } = frame.box;
  const style = {
    left: `${left + start * width}px`,
    width: `${(end - start) * width}px`,
    bottom: `${bottom}px`,
    height: `${height}px`,
  };
  return createPortal(
    <div class="guide-pointer" data-side={side} style={style}>
      <span>{label}</span>
    </div>,
    container,
  );
}
