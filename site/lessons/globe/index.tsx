import type { VNode } from "preact";
import { Feature } from "../../components/Feature.tsx";
import { Figure } from "../../components/Figure.tsx";
import { Formula } from "../../components/Formula.tsx";
import { Checkbox } from "../../components/fields.tsx";
import { JoinClass } from "../../components/JoinClass.tsx";
import { Card } from "../../components/panels.tsx";
import { GlossaryTerm } from "../../components/text/RichText.tsx";
import { Globe } from "../../simulators/Globe.tsx";
import { subjectTerms } from "../../simulators/outcomeLabels.ts";
import { getMissRate } from "../../simulators/trials.ts";
import { appState, createFieldSetter } from "../../state/store.ts";
import sharedFormulas from "../shared/formulas.json";
import { Layout, type LessonModule, Presets } from "../shared/lesson.tsx";
import { createCountsPatch } from "../shared/OwnData.tsx";
import { ProportionFigure } from "../shared/proportion.tsx";
import { SimulatorPanel } from "../shared/SimulatorPanel.tsx";
import { getSketchTarget } from "../shared/sketching.tsx";
import {
  createTossPreset,
  FOUR_WATER_ELEVEN_LAND,
  GlobePrior,
  TEXTBOOK_TOSSES,
} from "../shared/tosses.tsx";
import { Assumptions } from "./Assumptions.tsx";
import formulas from "./formulas.json";
import { getInputs } from "./inputs.ts";
import { PriorComparison } from "./PriorComparison.tsx";

const PRESETS = {
  "W L W": createTossPreset("WLW"),
  "The textbook’s nine": { globe: { ...createTossPreset(TEXTBOOK_TOSSES).globe, multiples: true } },
  "The same nine, sorted": { globe: { ...createTossPreset("LLLWWWWWW").globe, multiples: true } },
  "4 W and 11 L": createTossPreset(FOUR_WATER_ELEVEN_LAND),
  // Laplace's count of the births in Paris from 1745 to 1770.
  "Laplace’s Paris births": () => ({
    globe: {
      ...createTossPreset("").globe,
      ...createCountsPatch(251_527, 241_945),
      success_label: "boy",
      failure_label: "girl",
      zoom: true,
    },
  }),
};

function Page(): VNode {
  const { globe } = appState.value;
  const { data, multiples } = globe;
  const { success, successOutcome, failureOutcome, successes, failures, trial, trials } =
    subjectTerms.value;
  const isSketching = getSketchTarget(globe) !== undefined;
  return (
    <Layout
      hasSketchpad={isSketching}
      controls={
        <SimulatorPanel simulator="globe">
          <Globe />
        </SimulatorPanel>
      }
      output={<ProportionFigure simulator="globe" />}
      options={
        <>
          <GlobePrior>
            <Checkbox
              feature="shows_likelihood"
              label="Show the likelihood with the prior and posterior"
              value={globe.shows_likelihood}
              onChange={createFieldSetter("globe", "shows_likelihood")}
            />
            {globe.shows_likelihood && (
              <Feature name="shows_likelihood">
                <p class="note">
                  The likelihood is scaled to an area of 1. From a flat prior, it lies exactly on
                  the posterior.
                </p>
              </Feature>
            )}
          </GlobePrior>
          <Assumptions />
          <JoinClass simulator="globe" />
          <Presets scope="globe" presets={PRESETS} />
        </>
      }
    >
      <Card name="notice" title="What to notice">
        <p>
          The curve is your belief about every possible share of {success}. Where it is high, that
          share is believable. Its height is called <GlossaryTerm text="density" />. Each{" "}
          {successOutcome} pushes it right, each {failureOutcome} pushes it left, and many {trials}{" "}
          make it narrow.
        </p>
        <p>
          The belief before each {trial} is the <GlossaryTerm text="prior" />, and the belief after
          is the <GlossaryTerm text="posterior" />, which is then the prior for the next {trial}.
          Order does not matter: shuffle the same {trials}, and you end on the same curve.
        </p>
      </Card>
      <Card name="rule" title="The rule, with your numbers">
        {globe.models_miss && getMissRate(globe) > 0 ? (
          <>
            <p>
              If the share of {success} is <i>p</i>, the chance of writing down {success} is less
              than <i>p</i>, because some are missed. The <GlossaryTerm text="likelihood" /> uses
              that smaller chance:
            </p>
            <Formula mathml={formulas.misrecorded} answerSlots={[]} />
            <p>Rescale so that the area is 1. This posterior is not a Beta.</p>
          </>
        ) : (
          <>
            <p>
              If the share of {success} is <i>p</i>, each {successOutcome} has chance <i>p</i> and
              each {failureOutcome} 1 − <i>p</i>. Multiplied together they are the{" "}
              <GlossaryTerm text="likelihood" />. The sign ∝ means{" "}
              <GlossaryTerm text="proportional to" />:
            </p>
            <Formula mathml={sharedFormulas.update} answerSlots={[]} />
            <p>
              Rescale so that the area is 1. A <GlossaryTerm id="beta distribution" text="Beta" />{" "}
              prior stays a Beta: add the {successes} to its first number, and the {failures} to its
              second.
            </p>
            <Formula mathml={sharedFormulas.named} answerSlots={["posterior"]} />
          </>
        )}
      </Card>
      <Card name="priors" title="Your priors, side by side" wide>
        <PriorComparison />
      </Card>
      <Card name="steps" title="The first nine steps, side by side" wide>
        <Checkbox
          label="Show each step as its own small figure"
          value={multiples}
          onChange={createFieldSetter("globe", "multiples")}
        />
        {multiples &&
          (data && !isSketching ? (
            <Figure name="second" size="tall" />
          ) : (
            <p class="note">The steps appear here after your first {trial}.</p>
          ))}
      </Card>
    </Layout>
  );
}

export const lesson: LessonModule = { getInputs, Page };
