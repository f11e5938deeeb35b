// A matplotlib figure on a canvas, with its tooltip, data tables and export buttons.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { runtimeStatus, sendRequest } from "../runtime/client.ts";
import type { FigureName } from "../runtime/protocol.ts";
import { saveExport } from "../runtime/tasks.ts";
import {
  currentView,
  mountedFigures,
  offscreenCanvases,
  refreshView,
  viewError,
} from "../runtime/view.ts";
import { areAnswersHidden } from "../state/preferences.ts";
import { displayedView } from "./displayedView.ts";
import { isFeatureVisible, useFeature } from "./Feature.tsx";
import { Button, Checkbox } from "./fields.tsx";
import { LoadingOverlay } from "./LoadingOverlay.tsx";
import { usePrerenderedImage } from "./prerendered.ts";
import { DataTable } from "./results.tsx";

interface Props {
  name?: FigureName;
  size?: "short" | "medium" | "tall";
  zoom?: [boolean, (zoom: boolean) => void];
  /** Positioned over the first panel: a sketchpad, or drag handles. */
  overlay?: ComponentChildren;
  /** The figure shows the answer, so it is not drawn while the projector hides answers. */
  isAnswer?: boolean;
  children?: ComponentChildren;
}

function useFigureRegistration(
  name: FigureName,
  ref: RefObject<HTMLCanvasElement | null>,
  numbers: boolean,
): void {
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const registerCanvas = () => {
      mountedFigures.set(name, {
        canvas,
        width: canvas.clientWidth,
        height: canvas.clientHeight,
        numbers,
      });
    };
    registerCanvas();
    const resizeObserver = new ResizeObserver(() => {
      // Printing is synchronous, so the figure cannot be redrawn for the page width.
      if (matchMedia("print").matches) return;
      registerCanvas();
      refreshView();
    });
    const visibilityObserver = new IntersectionObserver((entries) => {
      if (entries.at(-1)?.isIntersecting) offscreenCanvases.delete(canvas);
      else offscreenCanvases.add(canvas);
      refreshView();
    });
    resizeObserver.observe(canvas);
    if (name !== "main") visibilityObserver.observe(canvas);
    return () => {
      resizeObserver.disconnect();
      visibilityObserver.disconnect();
      if (mountedFigures.get(name)?.canvas === canvas) mountedFigures.delete(name);
    };
  }, [name, numbers]);
}

function DrawnFigure({ name = "main", size, zoom, overlay, children }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const numbers = useSignal(false);
  const tooltip = useSignal<{ x: number; y: number; text: string; view: unknown } | null>(null);
  const isPointerInside = useRef(false);
  useFigureRegistration(name, canvas, numbers.value);
  usePrerenderedImage(canvas, name === "main");
  const figure = displayedView.value?.figures[name];
  const box = currentView.value?.figures[name]?.geometry?.box;

  const requestTooltip = async ({ offsetX: x, offsetY: y }: PointerEvent) => {
    isPointerInside.current = true;
    if (!box || areAnswersHidden.value) return;
    const reply = await sendRequest<{ text: string }>("tooltip", {
      op: "tooltip",
      figure: name,
      x,
      y,
    });
    if (reply && reply.error === undefined && isPointerInside.current) {
      tooltip.value = { x, y, text: reply.text, view: currentView.peek() };
    }
  };
  const hideTooltip = ({ pointerType, type }: PointerEvent) => {
    // A touch fires pointerleave immediately after the tap.
    if (pointerType === "touch" && type === "pointerleave") return;
    isPointerInside.current = false;
    tooltip.value = null;
  };
  const currentTooltip = tooltip.value?.view === currentView.value ? tooltip.value : null;

  return (
    <div class="figure">
      <div class={`plot ${size ?? ""}`}>
        <canvas
          ref={canvas}
          role="img"
          class={figure ? "computed" : "placeholder"}
          aria-label={
            areAnswersHidden.value
              ? "A figure. Its description is hidden with the answer."
              : (figure?.summary ?? "A figure, not yet drawn")
          }
          onPointerMove={requestTooltip}
          onPointerDown={requestTooltip}
          onPointerLeave={hideTooltip}
          onPointerCancel={hideTooltip}
        />
        {box && overlay && (
          <div
            class="overlay"
            style={Object.entries(box)
              .map(([side, px]) => `${side}:${px}px`)
              .join(";")}
          >
            {overlay}
          </div>
        )}
        {currentTooltip?.text && (
          <div
            class={
              currentTooltip.x > (canvas.current?.clientWidth ?? 0) / 2 ? "tooltip left" : "tooltip"
            }
            style={{ left: `${currentTooltip.x}px`, top: `${currentTooltip.y}px` }}
          >
            {currentTooltip.text}
          </div>
        )}
        <LoadingOverlay isMain={name === "main"} hasFrame={figure !== undefined} />
      </div>
      {children}
      {zoom && !isFeatureVisible("figure-tools") && (
        <Checkbox feature="zoom" label="Zoom in" value={zoom[0]} onChange={zoom[1]} />
      )}
      {isFeatureVisible("figure-tools") && (
        <div class="row toolbar">
          {zoom && <Checkbox label="Zoom in" value={zoom[0]} onChange={zoom[1]} />}
          <Checkbox
            label="Numbers"
            value={numbers.value}
            onChange={(on) => {
              numbers.value = on;
            }}
          />
          <span class="export-buttons">
            Save as
            {(["png", "svg", "pdf"] as const).map((format) => (
              <Button
                key={format}
                variant="quiet"
                label={`Save as ${format.toUpperCase()}`}
                disabled={!figure}
                onClick={() => saveExport("figure", format, { figure: name })}
              >
                {format.toUpperCase()}
              </Button>
            ))}
          </span>
        </div>
      )}
      {numbers.value &&
        !areAnswersHidden.value &&
        figure?.tables.map((table, panel) => (
          <div key={panel}>
            {figure.tables.length > 1 && <p class="note">{table.title}</p>}
            <DataTable table={table} source={{ figure: name, panel }} />
          </div>
        ))}
    </div>
  );
}

/** A guide shows the main figure as `figure`, and the others as `figure:NAME`. */
export function Figure(props: Props): ComponentChildren {
  const { name = "main", size, isAnswer, children } = props;
  if (!useFeature(name === "main" ? "figure" : `figure:${name}`)) return children;
  if (!isAnswer || !areAnswersHidden.value) return <DrawnFigure {...props} />;
  return (
    <div class="figure">
      <div class={`plot concealed ${size ?? ""}`}>
        {viewError.value || runtimeStatus.value === "failed" ? (
          <LoadingOverlay isMain={name === "main"} hasFrame={false} />
        ) : (
          <p>What do you expect to see?</p>
        )}
      </div>
      {children}
    </div>
  );
}
