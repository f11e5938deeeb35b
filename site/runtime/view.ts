// Keep the page in sync with the state: request a view from Python, and paint its pixels.
import { batch, computed, signal } from "@preact/signals";
import type { LessonDetails, ViewRequestInput } from "../generated/schemas.ts";
import { currentRoute } from "../state/route.ts";
import { runtime, runtimeStatus, sendRequest } from "./client.ts";
import type { FigureName, View } from "./protocol.ts";

export interface MountedFigure {
  canvas: HTMLCanvasElement;
  width: number;
  height: number;
  numbers: boolean;
}

export interface LessonRequest {
  lesson: string;
  state: ViewRequestInput["state"];
}

export interface FigureStyle {
  theme: string;
  projector: boolean;
}

const OFFSCREEN_DELAY_MS = 200;

export const mountedFigures = new Map<FigureName, MountedFigure>();
/** These are painted after input goes idle, so that they never delay a visible figure. */
export const offscreenCanvases = new WeakSet<HTMLCanvasElement>();

const latestResponse = signal<
  { lesson: string; view: View | undefined; reason: string } | undefined
>(undefined);
const currentResponse = computed(() =>
  latestResponse.value?.lesson === currentRoute.value ? latestResponse.value : undefined,
);

/** The latest view of the open lesson, or Python's reason for having none. */
export const currentView = computed(() => currentResponse.value?.view);
export const viewError = computed(() => currentResponse.value?.reason ?? "");
/** The `details` of the open lesson's view, if that lesson is `path`. */
export const getViewDetails = <Path extends keyof LessonDetails>(path: Path) =>
  currentResponse.value?.lesson === path
    ? ((currentView.value?.details ?? undefined) as LessonDetails[Path] | undefined)
    : undefined;
/** Whether the view is for the state as it stands. */
export const isViewCurrent = signal(false);
/** Whether Python has responded with all of its parts in place. */
export const isViewComplete = signal(false);

export let lessonRequest: LessonRequest = { lesson: "", state: {} };
let style: FigureStyle = { theme: "light", projector: false };
let latestKey: unknown[] = [];
let offscreenTimer: ReturnType<typeof setTimeout> | undefined;

function paintFigures(view: View | undefined, frames: ArrayBuffer[]): void {
  const renderedFigures = Object.values(view?.figures ?? {}).filter((figure) => figure.geometry);
  for (const [name, { canvas, width: cssWidth }] of mountedFigures) {
    const [figure, context] = [view?.figures[name], canvas.getContext("2d")];
    const frame = figure && frames[renderedFigures.indexOf(figure)];
    canvas.toggleAttribute("data-stale", !!figure && !frame && cssWidth > 0);
    if (view && figure?.geometry && frame) {
      const [width, height] = figure.geometry.size;
      if (canvas.width !== width || canvas.height !== height) {
        Object.assign(canvas, { width, height });
      }
      context?.putImageData(new ImageData(new Uint8ClampedArray(frame), width, height), 0, 0);
      canvas.dataset.observations = String(view.observations);
    } else if (canvas.dataset.observations) {
      if (!figure) context?.clearRect(0, 0, canvas.width, canvas.height);
      delete canvas.dataset.observations;
    }
  }
}

function displayView(view: View | undefined, frames: ArrayBuffer[] = [], reason = ""): void {
  paintFigures(view, frames);
  runtime.recycleBuffers(frames);
  latestResponse.value = { lesson: lessonRequest.lesson, view, reason };
}

function requestView(figures: [FigureName, MountedFigure][]): void {
  const [key, { lesson }, status] = [latestKey, lessonRequest, runtimeStatus.peek()];
  // A pixel ratio above 3 costs time and makes no visible difference.
  const density = Math.min(3, devicePixelRatio);
  const looks = figures
    .filter(([, { width, height }]) => width > 0 && height > 0)
    .map(([name, { width, height }]) => [name, { width, height, density, ...style }]);
  const numbers = [...mountedFigures].filter(([, figure]) => figure.numbers).map(([name]) => name);
  const message = { op: "view", ...lessonRequest, looks: Object.fromEntries(looks), numbers };
  clearTimeout(offscreenTimer);
  offscreenTimer = undefined;
  void sendRequest<View>("view", message).then((reply) => {
    if (!reply || lesson !== lessonRequest.lesson || lesson !== currentRoute.peek()) return;
    batch(() => {
      if (reply.error === undefined) displayView(reply, reply.buffers);
      else displayView(undefined, [], reply.error);
      isViewCurrent.value = key === latestKey;
      isViewComplete.value = status === "ready";
    });
    if (key === latestKey && figures.length < mountedFigures.size) {
      offscreenTimer = setTimeout(
        () => requestView([...mountedFigures]),
        getVisibleFigures().length > figures.length ? 0 : OFFSCREEN_DELAY_MS,
      );
    }
  });
}

const getVisibleFigures = () =>
  [...mountedFigures].filter(([, { canvas }]) => !offscreenCanvases.has(canvas));

/** Call after anything that could change the view. It sends a request only if something did. */
export function refreshView(request = lessonRequest, figureStyle = style): void {
  if (request.lesson !== lessonRequest.lesson) latestResponse.value = undefined;
  [lessonRequest, style] = [request, figureStyle];
  const status = runtimeStatus.peek();
  const figures = [...mountedFigures.values()].flatMap(Object.values);
  const key = [JSON.stringify([lessonRequest, style]), status, devicePixelRatio, ...figures];
  if (key.length === latestKey.length && key.every((item, i) => item === latestKey[i])) {
    const isStaleFigureVisible = getVisibleFigures().some(([, { canvas }]) =>
      canvas.hasAttribute("data-stale"),
    );
    if (offscreenTimer && isStaleFigureVisible) requestView([...mountedFigures]);
    return;
  }
  latestKey = key;
  isViewCurrent.value = false;
  if (status === "drawing" || status === "ready") {
    requestView(getVisibleFigures());
  } else {
    isViewComplete.value = false;
    displayView(undefined);
  }
}
