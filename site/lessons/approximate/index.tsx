import type { VNode } from "preact";
import { Feature } from "../../components/Feature.tsx";
import { Figure } from "../../components/Figure.tsx";
import { Formula } from "../../components/Formula.tsx";
import { Button, Checkbox, RadioGroup, Slider } from "../../components/fields.tsx";
import { Card } from "../../components/panels.tsx";
import { Results, ViewTable, ViewText } from "../../components/results.tsx";
import { appState, createFieldSetter, updateState } from "../../state/store.ts";
import sharedFormulas from "../shared/formulas.json";
import { Layout, type LessonModule, Presets } from "../shared/lesson.tsx";
import {
  createTossPreset,
  FOUR_WATER_ELEVEN_LAND,
  GlobePrior,
  TEXTBOOK_TOSSES,
  TossControls,
} from "../shared/tosses.tsx";
import formulas from "./formulas.json";
import { StepControls } from "./StepControls.tsx";
import "./style.css";

const PRESETS = {
  "W L W on 11 points": { ...createTossPreset("WLW"), approximate: { method: "grid", size: 11 } },
  "4 W and 11 L on 101": {
    ...createTossPreset(FOUR_WATER_ELEVEN_LAND),
    approximate: { method: "grid", size: 101 },
  },
  "6 W and 3 L, quadratic": {
    ...createTossPreset(TEXTBOOK_TOSSES),
    approximate: { method: "quadratic" },
  },
  "6 W and 3 L, Metropolis": {
    ...createTossPreset(TEXTBOOK_TOSSES),
    approximate: { method: "metropolis", steps: 2000, stage: null },
  },
  "Metropolis, step by step": {
    ...createTossPreset(TEXTBOOK_TOSSES),
    approximate: { method: "metropolis", steps: 2000, stage: 0 },
  },
} as const;

const DESCRIPTIONS = {
  exact:
    "A Beta prior needs no shortcut: add the successes to its first number, and the failures to its second. The mean is where the curve would balance, and the standard deviation (SD) measures its spread.",
  grid: "Pick some values of p. At each, multiply prior by likelihood; then divide by the total. The table has probabilities, and the figure divides them by the gap between points, so that they can be set against a density.",
  quadratic:
    "Find the posterior’s peak, measure how sharply it bends there, and put a bell curve in its place. It is quick, and good once there are plenty of data away from 0 and 1.",
  metropolis:
    "Send a walker along the values of p. It proposes a random step, always takes one uphill, and sometimes takes one down. In the long run it spends its time in proportion to the posterior.",
};

function Page(): VNode {
  const { method, size, steps, seed, stage, zoom } = appState.value.approximate;
  return (
    <Layout
      controls={
        <>
          <RadioGroup
            feature="method"
            label="Road to the posterior"
            value={method}
            options={{
              exact: "Exact",
              grid: "Grid",
              quadratic: "Quadratic",
              metropolis: "Metropolis",
            }}
            onChange={createFieldSetter("approximate", "method")}
          />
          {method === "grid" && (
            <Slider
              feature="size"
              label="Grid points"
              min={2}
              max={101}
              step={1}
              limits={[2, 10_001]}
              value={size}
              onChange={createFieldSetter("approximate", "size")}
            />
          )}
          {method === "metropolis" && (
            <>
              <Checkbox
                feature="stepping"
                label="One step at a time"
                value={stage !== null}
                onChange={(isStepping) =>
                  createFieldSetter("approximate", "stage")(isStepping ? 0 : null)
                }
              />
              {stage !== null ? (
                <StepControls stage={stage} stepCount={steps} />
              ) : (
                <Slider
                  feature="steps"
                  label="Steps"
                  min={100}
                  max={20_000}
                  step={100}
                  value={steps}
                  onChange={createFieldSetter("approximate", "steps")}
                />
              )}
              <Button
                feature="seed"
                onClick={() =>
                  updateState({ approximate: { seed: seed + 1, stage: stage === null ? null : 0 } })
                }
              >
                Walk again
              </Button>
            </>
          )}
          <TossControls />
        </>
      }
      output={
        <Figure zoom={[zoom, createFieldSetter("approximate", "zoom")]}>
          <Results />
          {method === "metropolis" && stage !== null && (
            <Feature name="rule">
              <p class="note">
                The rule: draw a number between 0 and 1, and move if it is below the height ratio.
                On the figure, that is when ◆ is under the curve.
              </p>
            </Feature>
          )}
        </Figure>
      }
      options={
        <>
          <GlobePrior />
          <Presets scope="globe" presets={PRESETS} />
        </>
      }
    >
      <Card name="notice" title="How this road works">
        <p>{DESCRIPTIONS[method]}</p>
        <p>
          Every road needs the likelihood. At <i>p</i> = 0.5, yours is:
        </p>
        <Formula mathml={formulas.half} answerSlots={["half"]} />
        <p>
          Here the exact answer is known, so each road can be checked. In most real problems it is
          not, and these roads are all there is.
        </p>
        <Formula mathml={sharedFormulas.named} answerSlots={["posterior"]} />
      </Card>
      {method === "grid" && (
        <Card name="grid" title="The grid, point by point">
          <ViewTable />
        </Card>
      )}
      {method === "metropolis" && (
        <Card name="walk" title="The walk">
          <Figure name="second" size="short">
            <ViewText name="chain" />
          </Figure>
        </Card>
      )}
    </Layout>
  );
}

export const lesson: LessonModule = { Page };
