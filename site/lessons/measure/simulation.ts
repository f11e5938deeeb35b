// Simulated readings. Python receives the true mass and noise only once they are revealed.
import { randomLcg, randomNormal } from "d3-random";
import type { MeasureTruth } from "../../generated/schemas.ts";
import type { AppState } from "../../state/schema.ts";
import { appState } from "../../state/store.ts";
import { appendSimulated } from "../shared/series/store.ts";

export const INSTRUMENT_SIGMAS = { fine: 0.5, shaky: 2, rough: 5 };

/** The mass is from 44 to 56 grams. */
export const getTruth = ({ mystery, instrument }: AppState["measure"]): MeasureTruth => ({
  mean: Math.round(4400 + 1200 * mystery) / 100,
  sigma: INSTRUMENT_SIGMAS[instrument],
});

export function takeReadings(readingCount: number): void {
  appendSimulated("measure", () => {
    const state = appState.peek().measure;
    const random = randomLcg(state.seed);
    const { mean, sigma } = getTruth(state);
    const sampleReading = randomNormal.source(random)(mean, sigma);
    const items = Array.from({ length: readingCount }, () => sampleReading().toFixed(2));
    return { items, seed: random() };
  });
}
