// Frames that the build drew with the lessons' Python, shown until Python runs in the browser.
import { computed, effect, signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import palette from "../../py/smallworlds/figures/palette.json";
import { runtimeStatus } from "../runtime/client.ts";
import { decompressChunks } from "../runtime/parts.ts";
import type { View } from "../runtime/protocol.ts";
import { type PrerenderedFrame, release } from "../runtime/release.ts";
import { currentView, viewError } from "../runtime/view.ts";
import { theme } from "../state/preferences.ts";
import { currentRoute } from "../state/route.ts";
import { parseAppState } from "../state/schema.ts";
import { appState } from "../state/store.ts";

// py/sitebuild/prerender.py has the same limits, and names frames in the same way.
const MAX_TOSS_COUNTS = { full: 10, plain: 10, named: 6, shaded: 0 };
const NARROW_WIDTH = 480;
// A picture is stretched by up to this ratio to fill its canvas, and is centred beyond it.
const MAX_STRETCH = 1.12;
/** Every other field must have its default value. */
const IGNORED_FIELDS = ["data", "detail", "seed", "code", "recorded", "prior", "prior_draft"];
const DARK_COLOURS = new Map(
  Object.entries(palette.light).map(([name, hex]) => [hex, palette.dark[name as "ink"]]),
);

const defaultState = parseAppState({});
const frames = signal(release.frames);
const requestedNames = new Set<string>();
const canvasSize = signal<[number, number]>([0, 0]);

const isWaiting = computed(
  () => !currentView.value && !viewError.value && runtimeStatus.value !== "failed",
);

/** The open lesson's data, if everything else is as the build had it. */
const eligibleData = computed(() => {
  const lesson = currentRoute.value;
  if (!isWaiting.value || (lesson !== "globe" && lesson !== "die")) return undefined;
  const { [lesson]: state, interval } = appState.value;
  const isDefault =
    state.prior.kind === "flat" &&
    interval.mass === defaultState.interval.mass &&
    interval.kind === defaultState.interval.kind &&
    Object.entries(defaultState[lesson]).every(
      ([field, value]) => IGNORED_FIELDS.includes(field) || state[field as "data"] === value,
    );
  return isDefault ? state.data : undefined;
});

/** Returns "" if the build has no frame for `data` in the open lesson. */
function getFrameName(data: string): string {
  if (currentRoute.value === "die") return data ? "" : "die";
  const { detail } = appState.value.globe;
  if (currentRoute.value !== "globe" || data.length > MAX_TOSS_COUNTS[detail]) return "";
  if (!data) return detail === "full" ? "globe" : "";
  return `globe-${detail}-${[...data.slice(0, -1)].sort().join("")}${data.slice(-1)}`;
}

const matchingFrame = computed(() =>
  eligibleData.value === undefined ? undefined : frames.value[getFrameName(eligibleData.value)],
);

async function fetchFrame(name: string): Promise<void> {
  if (!name || requestedNames.has(name) || frames.peek()[name]) return;
  requestedNames.add(name);
  try {
    const response = await fetch(`${release.framesUrl}/${name}.bin`);
    const bytes = await decompressChunks([new Uint8Array(await response.arrayBuffer())]);
    frames.value = { ...frames.peek(), [name]: JSON.parse(new TextDecoder().decode(bytes)) };
  } catch {
    // The figure stays a placeholder until Python draws it.
  }
}

// Where Python is on the device already, there may be no network and there is little to wait for.
if (!release.embedded && location.protocol !== "file:" && !navigator.serviceWorker?.controller) {
  effect(() => {
    const data = eligibleData.value;
    if (data === undefined) return;
    // With no figure on the page yet, a guide may be about to change the detail.
    if (appState.value.globe.detail === "full" && !canvasSize.value[0]) return;
    // Both outcomes of the next toss too, so that it shows at once.
    for (const candidate of [data, `${data}W`, `${data}L`])
      void fetchFrame(getFrameName(candidate));
  });
}

function placePicture(frame: PrerenderedFrame, [canvasWidth, canvasHeight]: [number, number]) {
  const picture = frame.pictures[canvasWidth < NARROW_WIDTH ? 1 : 0];
  const [fillX, fillY] = [canvasWidth / picture.size[0], canvasHeight / picture.size[1]];
  const scaleX = Math.min(fillX, fillY * MAX_STRETCH);
  const scaleY = Math.min(fillY, fillX * MAX_STRETCH);
  const [width, height] = [picture.size[0] * scaleX, picture.size[1] * scaleY];
  const [x, y] = [(canvasWidth - width) / 2, (canvasHeight - height) / 2];
  const box = {
    left: x + picture.box.left * scaleX,
    bottom: y + picture.box.bottom * scaleY,
    width: picture.box.width * scaleX,
    height: picture.box.height * scaleY,
  };
  return { svg: picture.svg, x, y, width, height, box };
}

/** The build's view of the current state, with the geometry that its picture has on the canvas. */
export const prerenderedView = computed((): View | undefined => {
  const frame = matchingFrame.value;
  const figure = frame?.view.figures.main;
  if (!frame || !figure?.geometry) return undefined;
  const geometry = { ...figure.geometry, box: placePicture(frame, canvasSize.value).box };
  return { ...frame.view, figures: { main: { ...figure, geometry } } };
});

/** With no frame for the current state, the lesson's empty frame serves as a faded placeholder. */
export function usePrerenderedImage(
  ref: RefObject<HTMLCanvasElement | null>,
  isMain: boolean,
): void {
  const isActive = isMain && !currentView.value;
  const frame = isActive && (matchingFrame.value ?? frames.value[getFrameName("")]);
  const isDark = theme.value === "dark";
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas || !isActive) return;
    if (!frame) return canvas.getContext("2d")?.clearRect(0, 0, canvas.width, canvas.height);
    const image = new Image();
    function drawImage(): void {
      if (!canvas || !frame || !canvas.clientWidth) return;
      canvasSize.value = [canvas.clientWidth, canvas.clientHeight];
      const { svg, x, y, width, height } = placePicture(frame, canvasSize.peek());
      image.onload = () => {
        if (currentView.peek()) return;
        canvas.width = canvas.clientWidth * devicePixelRatio;
        canvas.height = canvas.clientHeight * devicePixelRatio;
        const context = canvas.getContext("2d");
        context?.scale(devicePixelRatio, devicePixelRatio);
        context?.drawImage(image, x, y, width, height);
        context?.resetTransform();
        canvas.dataset.prerendered = String(frame.view.observations);
      };
      const themedSvg = svg
        .replace("<svg", '<svg preserveAspectRatio="none"')
        .replace(/#[0-9a-f]{6}/g, (hex) => (isDark && DARK_COLOURS.get(hex)) || hex);
      image.src = `data:image/svg+xml,${encodeURIComponent(themedSvg)}`;
    }
    // It also fires once when it starts to observe.
    const observer = new ResizeObserver(drawImage);
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      image.onload = null;
    };
  }, [frame, isDark]);
}
