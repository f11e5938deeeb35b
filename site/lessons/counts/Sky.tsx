// The night sky and the timeline. Only counts are stored, so positions and times are illustrative.
import { randomLcg } from "d3-random";
import type { VNode } from "preact";
import { formatCount } from "../../state/describe.ts";
import type { AppState } from "../../state/schema.ts";
import { appState } from "../../state/store.ts";
import { RecentItems } from "../shared/series/panels.tsx";
import { countObservations, isSimulated, splitItems } from "../shared/series/store.ts";
import { MEAN_BURST_SIZE, watchSky } from "./simulation.ts";

const VISIBLE_PERIOD_COUNT = 6;
const MAX_DRAWN_METEOR_COUNT = 100;
const GOLDEN_RATIO = 0.618033988749895;

interface Meteor {
  /** Each of these is from 0 to 1. */
  time: number;
  x: number;
  y: number;
}

interface Period {
  index: number;
  count: number;
  minutes: number;
  meteors: Meteor[];
}

const starRandom = randomLcg(0.42);
const STARS = Array.from({ length: 70 }, () => ({
  cx: 300 * starRandom(),
  cy: 135 * starRandom(),
  r: 0.3 + starRandom() ** 3,
  opacity: 0.35 + 0.6 * starRandom(),
}));

function createMeteors(index: number, count: number, isBursty: boolean): Meteor[] {
  const random = randomLcg(((index + 1) * GOLDEN_RATIO) % 1);
  const createMeteor = () => ({ time: random(), x: random(), y: random() });
  const length = Math.min(count, MAX_DRAWN_METEOR_COUNT);
  if (!isBursty) return Array.from({ length }, createMeteor);
  const bursts = Array.from({ length: Math.round(length / MEAN_BURST_SIZE) || 1 }, createMeteor);
  return Array.from({ length }, (_, meteorIndex) => {
    const { time, x, y } = bursts[meteorIndex % bursts.length] ?? createMeteor();
    const offset = createMeteor();
    return {
      time: 0.78 * time + 0.22 * offset.time,
      x: 0.8 * x + 0.2 * offset.x,
      y: 0.6 * y + 0.4 * offset.y,
    };
  });
}

function listRecentPeriods(state: AppState["counts"], periodCount: number): Period[] {
  const items = isSimulated(state) ? splitItems(state.data).slice(-periodCount) : [];
  const firstIndex = countObservations(state) - items.length;
  return items.map((item, offset) => {
    const [count = 0, minutes = 1] = item.split("/").map(Number);
    const index = firstIndex + offset;
    return { index, count, minutes, meteors: createMeteors(index, count, state.sky === "bursty") };
  });
}

export function Sky(): VNode {
  const [period] = listRecentPeriods(appState.value.counts, 1);
  return (
    <div class="simulator">
      <svg
        class="sky"
        viewBox="0 0 300 160"
        preserveAspectRatio="xMidYMax slice"
        aria-hidden="true"
        onClick={() => watchSky(1)}
      >
        <defs>
          <linearGradient id="sky-gradient" x2="0" y2="1">
            <stop stop-color="#0b1233" />
            <stop offset="0.6" stop-color="#22336e" />
            <stop offset="1" stop-color="#8a5f93" />
          </linearGradient>
          <linearGradient id="meteor-gradient">
            <stop stop-color="#ffd98a" stop-opacity="0" />
            <stop offset="1" stop-color="#fff3d1" />
          </linearGradient>
        </defs>
        <rect width="300" height="160" fill="url(#sky-gradient)" />
        {STARS.map((star) => (
          <circle key={star.cx} fill="#fff" {...star} />
        ))}
        {period?.meteors.map(({ time, x, y }, index) => (
          <g
            key={`${period.index}:${index}`}
            transform={`translate(${85 + 155 * x} ${52 + 56 * y}) rotate(${22 + 22 * (1 - x)})`}
          >
            <path
              class="meteor"
              style={{ "--time": time }}
              d="M-42 0L0-1.7a1.7 1.7 0 0 1 0 3.4z"
              fill="url(#meteor-gradient)"
            />
          </g>
        ))}
        <path d="M0 134q45-20 95-4t105-5t100 3v32H0z" fill="#1a2150" />
        <g fill="#0a0f26">
          <path d="M0 150q60-18 125-10t175 4v16H0z" />
          <path d="M22 146l7-25l7 25zM35 144l5-17l5 17zM262 150l6-22l6 22z" />
          <circle cx="96" cy="119" r="3.3" />
          <path d="M92.5 140l.5-15q3-3 6 0l.5 15zM100 122l15-11l2.6 4l-16 9z" />
          <path d="M109 118l-5 22m5-22l5 22" stroke="#0a0f26" stroke-width="1.2" />
        </g>
      </svg>
      {period && <span class="outcome">{formatCount(period.count, "meteor")}</span>}
    </div>
  );
}

export function Timeline(): VNode {
  const state = appState.value.counts;
  if (!isSimulated(state)) return <RecentItems data={state.data} placeholder="No counts yet" />;
  const periods = listRecentPeriods(state, VISIBLE_PERIOD_COUNT);
  const descriptions = periods.map(
    ({ count, minutes }) => `${count} in ${formatCount(minutes, "minute")}`,
  );
  return (
    <div
      class="timeline"
      role="img"
      aria-label={periods.length ? `Latest: ${descriptions.join(", ")}` : "No meteors yet"}
    >
      {periods.map(({ index, count, minutes, meteors }) => (
        <div key={index} class="period" style={{ flexGrow: minutes }}>
          <div>
            {meteors.map(({ time }, meteorIndex) => (
              <i key={meteorIndex} style={{ "--time": time }} />
            ))}
          </div>
          <b>
            {count}
            {minutes !== 1 && <small> in {minutes}</small>}
          </b>
        </div>
      ))}
      {periods.length < VISIBLE_PERIOD_COUNT && (
        <div class="unwatched" style={{ flexGrow: VISIBLE_PERIOD_COUNT - periods.length }}>
          <div />
          {!periods.length && <small>Each meteor leaves a mark here.</small>}
        </div>
      )}
    </div>
  );
}
