// A cube that tumbles, and comes to rest showing the latest roll.
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { appState } from "../state/store.ts";
import { latestTrial, runTrials } from "./trials.ts";

// For each face: its pips on a 3 by 3 grid, and the turns about x and y that place it on the cube.
const FACES = [
  { pips: [4], x: 0, y: 0 },
  { pips: [2, 6], x: 0, y: 90 },
  { pips: [2, 4, 6], x: 90, y: 0 },
  { pips: [0, 2, 6, 8], x: -90, y: 0 },
  { pips: [0, 2, 4, 6, 8], x: 0, y: -90 },
  { pips: [0, 2, 3, 5, 6, 8], x: 0, y: 180 },
] as const;

export function Die(): VNode {
  const { data, step } = appState.value.die;
  const { x, y } = FACES[Number(data[(step ?? data.length) - 1]) - 1] ?? FACES[5];
  const turnCount = useRef(0);
  const spinDegrees = 360 * useMemo(() => turnCount.current++, [latestTrial.value]);
  return (
    <div class="simulator">
      <div class="die" aria-hidden="true" onClick={() => runTrials("die", 1)}>
        <div
          class="cube"
          style={{
            transform: `rotateX(-14deg) rotateY(-16deg) rotateX(${spinDegrees - x}deg) rotateY(${spinDegrees - y}deg)`,
          }}
        >
          {FACES.map((face) => (
            <svg
              key={face.pips.length}
              viewBox="0 0 4 4"
              aria-hidden="true"
              style={{ transform: `rotateY(${face.y}deg) rotateX(${face.x}deg) translateZ(.5em)` }}
            >
              {face.pips.map((pip) => (
                <circle key={pip} cx={1 + (pip % 3)} cy={1 + Math.floor(pip / 3)} r=".36" />
              ))}
            </svg>
          ))}
        </div>
      </div>
    </div>
  );
}
