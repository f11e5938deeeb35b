// Simulated tosses and rolls. Python receives their true probabilities only once revealed.
import { signal } from "@preact/signals";
import { randomLcg } from "d3-random";
import type { AppState, SimulatorName } from "../state/schema.ts";
import { appendObservations, appState } from "../state/store.ts";
import { getHiddenProportion, getTrueProportion } from "./classCodes.ts";
import { isLand, type Point, samplePoint, WATER_SHARE } from "./land.ts";

/** The latest simulated trial and the resulting data, for the simulator to animate. */
export const latestTrial = signal<
  { simulator: SimulatorName; data: string; point?: Point | undefined } | undefined
>(undefined);

export const getWaterShare = ({ code }: AppState["globe"]): number =>
  code ? getTrueProportion(code) : WATER_SHARE;

/** The chance that a water is recorded as land. A class's tosses are always recorded correctly. */
export const getMissRate = ({ code, miss }: AppState["globe"]): number => (code ? 0 : miss);

export function getDieWeights({ code, kind, weights, mystery }: AppState["die"]): number[] {
  const createLoadedWeights = (six: number) => [...Array(5).fill((1 - six) / 5), six];
  if (code) return createLoadedWeights(getTrueProportion(code));
  if (kind === "mystery") return createLoadedWeights(getHiddenProportion("die", mystery));
  return { fair: Array(6).fill(1), rigged: createLoadedWeights(0.5), own: weights }[kind];
}

export function sampleRolls(weights: number[], trialCount: number, random: () => number): string {
  const total = weights.reduce((sum, weight) => sum + weight);
  const sampleRoll = () => {
    let remainder = random() * total;
    const face = weights.findIndex((weight) => {
      remainder -= weight;
      return remainder < 0;
    });
    return face + 1;
  };
  return Array.from({ length: trialCount }, sampleRoll).join("");
}

export function runTrials(simulator: SimulatorName, trialCount: number): void {
  const { globe, die, [simulator]: state } = appState.peek();
  const random = randomLcg(state.seed);
  let point: Point | undefined;
  const miss = getMissRate(globe);
  const sampleToss = () => {
    point = samplePoint(random);
    const isWater = globe.code ? random() < getWaterShare(globe) : !isLand(point);
    // With miss = 0 no number is drawn, so a stored seed continues its sequence.
    return isWater && !(miss > 0 && random() < miss) ? "W" : "L";
  };
  const observations =
    simulator === "die"
      ? sampleRolls(getDieWeights(die), trialCount, random)
      : Array.from({ length: trialCount }, sampleToss).join("");
  // This generator's output is also its state, so the next trial continues the same sequence.
  if (appendObservations(simulator, observations, { seed: random() }))
    latestTrial.value = { simulator, data: appState.peek()[simulator].data, point };
}
