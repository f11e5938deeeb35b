// Two concealed globes, and the buttons that toss them.
import { signal } from "@preact/signals";
import { randomLcg } from "d3-random";
import type { VNode } from "preact";
import { hideAnswers } from "../../components/AnswerToggle.tsx";
import { Feature, isFeatureVisible } from "../../components/Feature.tsx";
import { Button } from "../../components/fields.tsx";
import { useKeyboardShortcuts } from "../../components/keys.ts";
import { GlobeDrawing } from "../../simulators/Globe.tsx";
import { type Point, samplePoint } from "../../simulators/land.ts";
import { showNotification } from "../../state/notifications.ts";
import { type AppState, createSeed, MAX_OBSERVATION_COUNT } from "../../state/schema.ts";
import { appState, updateStateUndoably } from "../../state/store.ts";
import { getWaterShares } from "./inputs.ts";

type Globes = AppState["compare"]["globes"];

/** Each globe's latest toss, which is displayed while the globe still has that many `trials`. */
const latestTosses = signal<Record<number, { trials: number; point: Point; outcome: string }>>({});

function tossGlobes(indices: number[], trialCount: number): void {
  const state = appState.peek().compare;
  if (indices.some((i) => (state.globes[i]?.trials ?? 0) + trialCount > MAX_OBSERVATION_COUNT)) {
    showNotification("That would pass two million tosses, the most that the page keeps.");
    return;
  }
  const [random, shares] = [randomLcg(state.seed), getWaterShares(state)];
  const tosses = { ...latestTosses.peek() };
  const globes = state.globes.map((globe, index) => {
    if (!indices.includes(index)) return globe;
    const waters = Array.from({ length: trialCount }, () => random() < (shares[index] ?? 0));
    const trials = globe.trials + trialCount;
    tosses[index] = { trials, point: samplePoint(random), outcome: waters.at(-1) ? "W" : "L" };
    return { ...globe, trials, successes: globe.successes + waters.filter(Boolean).length };
  }) as Globes;
  // A merge key that is unique to the step keeps each toss out of the history.
  updateStateUndoably("compare", { compare: { globes, seed: random() } }, `toss ${state.seed}`);
  latestTosses.value = tosses;
  hideAnswers();
}

export function replaceGlobes(): void {
  const globes = appState
    .peek()
    .compare.globes.map(({ name }) => ({ name, successes: 0, trials: 0 }));
  updateStateUndoably("compare", {
    compare: { globes: globes as Globes, mystery: createSeed(), revealed: false },
  });
  hideAnswers();
}

export function TwoGlobes(): VNode {
  const state = appState.value.compare;
  const shares = getWaterShares(state);
  useKeyboardShortcuts(isFeatureVisible("trial") ? { t: () => tossGlobes([0, 1], 1) } : {});
  return (
    <>
      <Feature name="simulator">
        <div class={state.revealed ? "two-globes revealed" : "two-globes"}>
          {state.globes.map(({ name, successes, trials }, index) => {
            const latest = latestTosses.value[index];
            const toss = latest?.trials === trials ? latest : undefined;
            return (
              <div key={index}>
                <GlobeDrawing
                  name={`group-${index}`}
                  point={toss?.point}
                  outcome={toss?.outcome}
                  coverText={state.revealed ? `${Math.round(100 * (shares[index] ?? 0))}%` : "?"}
                  onClick={() => tossGlobes([index], 1)}
                />
                <p>
                  <b>{name}</b> {successes.toLocaleString("en")} water in{" "}
                  {trials.toLocaleString("en")}
                  {state.revealed && (
                    <span class="visually-hidden">
                      . Truth: {Math.round(100 * (shares[index] ?? 0))}% water.
                    </span>
                  )}
                </p>
                <Button feature="single" variant="chip" onClick={() => tossGlobes([index], 1)}>
                  Toss {name}
                </Button>
              </div>
            );
          })}
        </div>
      </Feature>
      <Feature name="trial">
        <div class="row fill toss-both">
          <Button variant="primary" onClick={() => tossGlobes([0, 1], 1)}>
            Toss both
          </Button>
          {[10, 100, 1000].map((trialCount) => (
            <Button
              key={trialCount}
              label={`Toss both ${trialCount.toLocaleString("en")}`}
              onClick={() => tossGlobes([0, 1], trialCount)}
            >
              {trialCount.toLocaleString("en")}
            </Button>
          ))}
        </div>
      </Feature>
    </>
  );
}
