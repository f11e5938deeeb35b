// A kitchen scale with a meteorite on it. Earlier readings stay as dots around the dial.
import type { VNode } from "preact";
import { appState } from "../../state/store.ts";
import { countObservations, isSimulated, splitItems } from "../shared/series/store.ts";
import { takeReadings } from "./simulation.ts";

const [DIAL_MINIMUM, DIAL_MAXIMUM] = [30, 70];
const DEGREES_PER_GRAM = 6.5;
const VISIBLE_READING_COUNT = 40;
const TICKS = Array.from({ length: 21 }, (_, index) => DIAL_MINIMUM + 2 * index);

function getAngle(grams: number): number {
  const clamped = Math.min(DIAL_MAXIMUM + 1, Math.max(DIAL_MINIMUM - 1, grams));
  return (clamped - (DIAL_MINIMUM + DIAL_MAXIMUM) / 2) * DEGREES_PER_GRAM;
}

function DialLabel({ grams }: { grams: number }): VNode {
  const radians = (getAngle(grams) * Math.PI) / 180;
  return (
    <text x={25 * Math.sin(radians)} y={3 - 25 * Math.cos(radians)}>
      {grams}
    </text>
  );
}

export function Scale(): VNode {
  const state = appState.value.measure;
  const readings = isSimulated(state) ? splitItems(state.data).slice(-VISIBLE_READING_COUNT) : [];
  const latest = readings.at(-1);
  // A new key restarts the animation.
  const animationKey = latest ? countObservations(state) : 0;
  return (
    <div class="simulator">
      <svg class="scale" viewBox="10 0 180 180" aria-hidden="true" onClick={() => takeReadings(1)}>
        <g key={animationKey} class={latest ? "pan bouncing" : "pan"}>
          <path d="M77 41l-5-14l9-15l18-6l19 6l11 15l-4 14z" fill="#5d6275" />
          <path d="M81 12l18-6l19 6l-13 8l-17 1z" fill="#858ba0" />
          <path d="M105 20l13-8l11 15l-4 14h-14z" fill="#474b5c" />
          <g fill="#3c4050">
            <ellipse cx="88" cy="30" rx="4.5" ry="3.5" />
            <ellipse cx="101" cy="27" rx="2.4" ry="2" />
          </g>
          <rect x="95" y="48" width="10" height="26" fill="#a8843a" />
          <path d="M44 38h112q-8 16-34 16H78q-26 0-34-16z" fill="#e2b257" />
          <rect x="41" y="36" width="118" height="4" rx="2" fill="#f0cd85" />
        </g>
        <path d="M62 64h76q10 0 12 11l11 96H39l11-96q2-11 12-11z" fill="#2b83cd" />
        <rect x="32" y="168" width="136" height="10" rx="5" fill="#1c5f99" />
        <g transform="translate(100 117)">
          <circle r="46" fill="#fffdf6" stroke="#e2b257" stroke-width="3.5" />
          {TICKS.map((grams) => (
            <path
              key={grams}
              d={grams % 10 ? "M0-38v3" : "M0-38v6"}
              stroke="#566072"
              transform={`rotate(${getAngle(grams)})`}
            />
          ))}
          {TICKS.filter((grams) => grams % 10 === 0).map((grams) => (
            <DialLabel key={grams} grams={grams} />
          ))}
          <text y="33">grams</text>
          {readings.map((reading, index) => (
            <circle
              key={index}
              cy="-41"
              r="2.2"
              fill="#b8500a"
              opacity="0.5"
              transform={`rotate(${getAngle(Number(reading))})`}
            />
          ))}
          <path
            class="needle"
            d="M-2.2 8L0-38L2.2 8z"
            style={{ transform: `rotate(${getAngle(Number(latest ?? 0))}deg)` }}
          />
          <circle r="4" fill="#1b2434" />
        </g>
      </svg>
      {latest && <span class="outcome">{latest} g</span>}
    </div>
  );
}
