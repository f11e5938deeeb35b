// The globe that spins, and stops with a marker where it was caught.
import { geoGraticule, geoOrthographic, geoPath } from "d3-geo";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isViewComplete, isViewCurrent } from "../runtime/view.ts";
import { appState } from "../state/store.ts";
import { startAnimation } from "./animate.ts";
import { landFeatures, type Point } from "./land.ts";
import { outcomeLabels } from "./outcomeLabels.ts";
import { latestTrial, runTrials } from "./trials.ts";

const projection = geoOrthographic().scale(96).translate([0, 0]).precision(0.6);
const path = geoPath(projection).digits(1);
const graticule = geoGraticule().step([30, 30]).precision(6)();
// Module state, so that each globe's orientation persists across lessons.
const centres = new Map<string, Point>();
const DEFAULT_LABELS = { W: "water", L: "land" };
const INITIAL_CENTRE: Point = [-25, 18];

interface GlobeDrawingProps {
  name: string;
  /** Where it was last caught. It spins to each new point. */
  point: Point | undefined;
  /** "W" or "L". */
  outcome: string | undefined;
  /** If it is set, this text replaces the map. */
  coverText: string | undefined;
  labels?: { W: string; L: string };
  onClick: () => void;
}

export function GlobeDrawing(props: GlobeDrawingProps): VNode {
  const { name, point, outcome, coverText, onClick, labels = DEFAULT_LABELS } = props;
  const svg = useRef<SVGSVGElement>(null);

  useLayoutEffect(() => {
    let centre = centres.get(name) ?? INITIAL_CENTRE;
    const findElement = (selector: string) => svg.current?.querySelector(selector);
    const drawGlobe = (isMarkerVisible: boolean) => {
      projection.rotate([-centre[0], -centre[1]]);
      if (!coverText) findElement(".land")?.setAttribute("d", path(landFeatures) ?? "");
      findElement(".graticule")?.setAttribute("d", path(graticule) ?? "");
      findElement(".marker")?.setAttribute("visibility", isMarkerVisible ? "visible" : "hidden");
    };
    const from = centre;
    const shouldSpin = point && point !== from;
    if (!shouldSpin || !findElement(".graticule")?.hasAttribute("d")) drawGlobe(point === from);
    if (!shouldSpin) return;
    const spinDegrees = 360 + ((((from[0] - point[0]) % 360) + 360) % 360);
    return startAnimation(750, (t) => {
      centre = t === 1 ? point : [from[0] - spinDegrees * t, from[1] + (point[1] - from[1]) * t];
      centres.set(name, centre);
      // Skip frames while Python draws the figure: one frame costs as much CPU as its request.
      if (t === 1 || (t > 0 && (isViewCurrent.peek() || !isViewComplete.peek())))
        drawGlobe(t === 1);
    });
  }, [point, coverText]);

  return (
    <div class="simulator">
      <svg
        ref={svg}
        class={coverText ? "globe concealed" : "globe"}
        viewBox="-100 -100 200 200"
        aria-hidden="true"
        onClick={onClick}
      >
        <radialGradient id={`shine-${name}`} cx="35%" cy="28%" r="80%">
          <stop offset="0" stop-color="#fff" stop-opacity=".38" />
          <stop offset=".5" stop-color="#fff" stop-opacity="0" />
          <stop offset="1" stop-color="#04162e" stop-opacity=".55" />
        </radialGradient>
        <circle class="sea" r="96" />
        <path class="graticule" />
        <path class="land" />
        <circle r="96" fill={`url(#shine-${name})`} />
        <text y="24">{coverText}</text>
        <g class="marker">
          <circle r="9" />
          <circle r="3" />
        </g>
      </svg>
      {outcome && (
        <span class={`outcome face-${outcome}`}>{labels[outcome === "W" ? "W" : "L"]}</span>
      )}
    </div>
  );
}

export function Globe(): VNode {
  const { data, code, step } = appState.value.globe;
  return (
    <GlobeDrawing
      name="earth"
      point={latestTrial.value?.data === data ? latestTrial.value.point : undefined}
      outcome={data[(step ?? data.length) - 1]}
      labels={outcomeLabels.value ?? DEFAULT_LABELS}
      coverText={code ? "?" : undefined}
      onClick={() => runTrials("globe", 1)}
    />
  );
}
