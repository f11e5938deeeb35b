import { randomLcg } from "d3-random";
import type { VNode } from "preact";
import { displayedView } from "../../components/displayedView.ts";
import { Feature } from "../../components/Feature.tsx";
import { Figure } from "../../components/Figure.tsx";
import { Formula } from "../../components/Formula.tsx";
import { Button, RadioGroup, Slider } from "../../components/fields.tsx";
import { UndoButton } from "../../components/Observations.tsx";
import { Card, OptionGroup } from "../../components/panels.tsx";
import { Results, ViewTable } from "../../components/results.tsx";
import { getViewDetails } from "../../runtime/view.ts";
import { Portrait, SUSPECTS, type Suspect, TRAITS } from "../../simulators/Portrait.tsx";
import { areAnswersHidden } from "../../state/preferences.ts";
import { type AppState, createSeed, LIMITS, type StatePatch } from "../../state/schema.ts";
import {
  appState,
  createFieldSetter,
  updateState,
  updateStateUndoably,
} from "../../state/store.ts";
import { Layout, type LessonModule, Presets } from "../shared/lesson.tsx";
import formulas from "./formulas.json";
import { HypothesisTable } from "./HypothesisTable.tsx";
import { TABLE_PRESETS } from "./stories.ts";
import { UnknownTrials } from "./UnknownTrials.tsx";
import "./style.css";

import { describeClue, getInputs } from "./inputs.ts";

const DONNA_CLUES = [
  { trait: 0, yes: true },
  { trait: 3, yes: true },
];
const createGamePreset = (reliability: number): StatePatch => ({
  suspects: { mode: "witness", clues: DONNA_CLUES, beliefs: [1, 1, 1, 1, 1, 1], reliability },
});
const PRESETS = {
  "A hat, then glasses": createGamePreset(1),
  "An unsure witness": createGamePreset(0.8),
  ...TABLE_PRESETS,
  "Five waters, but how many tosses?": {
    suspects: { mode: "trials", successes: 5, success_chance: 0.7, queried_trials: 7 },
  } as const,
};

const createGamePatch = () => ({ clues: [], seed: createSeed(), revealed: false });

/** The hidden character, and the witness's answer to the next question. */
function sampleHiddenState({ seed, clues, reliability, beliefs }: AppState["suspects"]) {
  const random = randomLcg(seed);
  // Not from the student's prior, which is free to be wrong.
  const culprit = SUSPECTS[Math.floor(random() * beliefs.length)] as Suspect;
  for (const _ of clues) random();
  return { culprit, isTruthful: random() < reliability };
}

function Game(): VNode {
  const state = appState.value.suspects;
  const { mode, clues, revealed } = state;
  const { culprit, isTruthful } = sampleHiddenState(state);
  const posterior = getViewDetails("suspects");
  const isAtClueLimit = clues.length >= LIMITS.clues;
  const createClueHandler = (trait: number, yes: boolean) => () =>
    updateStateUndoably("suspects", { suspects: { clues: [...clues, { trait, yes }] } });
  const lastClue = clues.at(-1);
  return (
    <>
      <Feature name="simulator">
        <ul class="suspects">
          {SUSPECTS.map((suspect, i) => (
            <li
              key={suspect.name}
              class={posterior?.[i] === 0 && !areAnswersHidden.value ? "eliminated" : undefined}
            >
              <Portrait {...suspect} />
              {suspect.name}
            </li>
          ))}
        </ul>
      </Feature>
      <Feature name="clues">
        <div class="questions">
          {TRAITS.map(({ name, fits }, trait) => (
            <div key={name} class="row tight">
              <span>Wears {name}?</span>
              {mode === "hidden" ? (
                <Button
                  disabled={isAtClueLimit}
                  label={`Ask: ${name}`}
                  onClick={createClueHandler(trait, fits(culprit) === isTruthful)}
                >
                  Ask
                </Button>
              ) : (
                <>
                  <Button
                    disabled={isAtClueLimit}
                    label={`Yes: ${name}`}
                    onClick={createClueHandler(trait, true)}
                  >
                    Yes
                  </Button>
                  <Button
                    disabled={isAtClueLimit}
                    label={`No: ${name}`}
                    onClick={createClueHandler(trait, false)}
                  >
                    No
                  </Button>
                </>
              )}
            </div>
          ))}
        </div>
        {lastClue && (
          <p class="note" aria-live="polite">
            The witness says: {describeClue(lastClue)}.
            {mode === "hidden" && revealed && <b> It was {culprit.name}.</b>}
          </p>
        )}
      </Feature>
      <Feature name={["reveal", "undo", "edit"]}>
        <div class="row toolbar">
          {mode === "hidden" && (
            <Button
              feature="reveal"
              variant="quiet"
              disabled={!lastClue}
              onClick={() => createFieldSetter("suspects", "revealed")(true)}
            >
              Who was it?
            </Button>
          )}
          <UndoButton scope="suspects" />
          <Button
            feature="edit"
            variant="quiet"
            onClick={() => updateStateUndoably("suspects", { suspects: createGamePatch() })}
          >
            New game
          </Button>
        </div>
      </Feature>
    </>
  );
}

function Page(): VNode {
  const { mode, beliefs, reliability } = appState.value.suspects;
  const isGameMode = (name: typeof mode) => name === "witness" || name === "hidden";
  const selectMode = (next: typeof mode) =>
    !isGameMode(mode) || !isGameMode(next)
      ? updateState({ suspects: { mode: next } })
      : updateStateUndoably("suspects", { suspects: { ...createGamePatch(), mode: next } });
  return (
    <Layout
      controls={
        <>
          <RadioGroup
            feature="mode"
            label="How to play"
            value={mode}
            options={{
              witness: "You answer",
              hidden: "You ask",
              table: "Any problem",
              trials: "How many?",
            }}
            onChange={selectMode}
          />
          {mode === "table" && (
            <Feature name="rows">
              <HypothesisTable />
            </Feature>
          )}
          {mode === "trials" && <UnknownTrials />}
          {isGameMode(mode) && <Game />}
        </>
      }
      output={
        <>
          <Figure isAnswer size="medium">
            <Results />
          </Figure>
          <ViewTable />
        </>
      }
      options={
        <>
          {isGameMode(mode) && (
            <>
              <OptionGroup
                title="The witness"
                currentValue={reliability === 1 ? "Always right" : "Sometimes wrong"}
              >
                <Slider
                  feature="reliability"
                  label="Answers that are right"
                  percent
                  min={0.5}
                  max={1}
                  step={0.01}
                  value={reliability}
                  onChange={createFieldSetter("suspects", "reliability")}
                />
                <Feature name="reliability">
                  <p class="note">
                    Once the witness can be wrong, no likelihood is zero, and so nobody is ever
                    quite ruled out.
                  </p>
                </Feature>
              </OptionGroup>
              <OptionGroup
                title="Prior"
                currentValue={new Set(beliefs).size === 1 ? "All equal" : "Your own"}
              >
                {SUSPECTS.map(({ name }, i) => (
                  <Slider
                    key={name}
                    feature="beliefs"
                    label={`Weight of ${name}`}
                    min={0}
                    max={10}
                    step={0.5}
                    limits={[0, 100]}
                    value={beliefs[i] ?? 1}
                    onChange={(weight) =>
                      createFieldSetter("suspects", "beliefs")(beliefs.with(i, weight))
                    }
                  />
                ))}
              </OptionGroup>
            </>
          )}
          <Presets
            scope={(patch) => (patch.suspects?.mode === "table" ? "hypotheses" : "suspects")}
            presets={PRESETS}
          />
        </>
      }
    >
      <Card name="notice" title="What to notice">
        <p>
          You have a fixed amount of belief to share out. Whatever one possibility loses, the others
          gain. That is all that Bayesian inference is.
        </p>
        <p>
          The <b>prior</b> is the share before a clue. The <b>likelihood</b> is the chance of that
          clue if the possibility were true. The <b>posterior</b> is the share after:
        </p>
        <Formula mathml={formulas.rule} />
        {displayedView.value?.texts.name !== undefined && <Formula mathml={formulas.suspect} />}
      </Card>
      {mode === "table" && (
        <Card name="next" title="What will you see next?">
          <p>
            Take each observation’s chance under each hypothesis, weight it by that hypothesis’s
            posterior, and add. To predict something that you have not seen, add its row with a
            count of 0.
          </p>
          <ViewTable name="next" />
        </Card>
      )}
    </Layout>
  );
}

export const lesson: LessonModule = { getInputs, Page };
