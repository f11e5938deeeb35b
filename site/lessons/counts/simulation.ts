// Simulated meteors. Python receives their true rate only once it is revealed.
import { randomLcg, randomPoisson } from "d3-random";
import type { AppState } from "../../state/schema.ts";
import { appState } from "../../state/store.ts";
import { appendSimulated } from "../shared/series/store.ts";

type CountsState = AppState["counts"];

export const MEAN_BURST_SIZE = 4;

/** Meteors per minute, from 2 to 8. A bursty sky has the same long-run rate. */
export const getTrueRate = ({ mystery }: CountsState): number =>
  Math.round(200 + 600 * mystery) / 100;

export function watchSky(periodCount: number): void {
  appendSimulated("counts", () => {
    const state = appState.peek().counts;
    const random = randomLcg(state.seed);
    const samplePoisson = (mean: number) => randomPoisson.source(random)(mean)();
    const expectedCount = getTrueRate(state) * state.watch_minutes;
    const sampleCount = () => {
      if (state.sky === "steady") return samplePoisson(expectedCount);
      const burstCount = samplePoisson(expectedCount / MEAN_BURST_SIZE);
      return burstCount && burstCount + samplePoisson(burstCount * (MEAN_BURST_SIZE - 1));
    };
    const suffix = state.watch_minutes === 1 ? "" : `/${state.watch_minutes}`;
    const items = Array.from({ length: periodCount }, () => `${sampleCount()}${suffix}`);
    return { items, seed: random() };
  });
}
