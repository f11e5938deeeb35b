import type { VNode } from "preact";
import { Figure } from "../../components/Figure.tsx";
import { Formula } from "../../components/Formula.tsx";
import { Button, Checkbox, Slider } from "../../components/fields.tsx";
import { Card, OptionGroup } from "../../components/panels.tsx";
import { Results, ViewTable, ViewText } from "../../components/results.tsx";
import { GlossaryTerm } from "../../components/text/RichText.tsx";
import { subjectTerms } from "../../simulators/outcomeLabels.ts";
import { appState, createFieldSetter, updateState } from "../../state/store.ts";
import { Layout, type LessonModule, Presets } from "../shared/lesson.tsx";
import {
  createTossPreset,
  FOUR_WATER_ELEVEN_LAND,
  GlobePrior,
  TossControls,
} from "../shared/tosses.tsx";
import formulas from "./formulas.json";

const NEXT_FIVE = { trials: 5, at_least: 3, from_prior: false, plug_in: false };
const PRESETS = {
  "4 W and 11 L, the next 5": { ...createTossPreset(FOUR_WATER_ELEVEN_LAND), predict: NEXT_FIVE },
  "One best p is too sure": {
    ...createTossPreset("WLW"),
    predict: { ...NEXT_FIVE, trials: 20, at_least: 18, plug_in: true },
  },
};

function Page(): VNode {
  const { trials, at_least, from_prior, plug_in, seed, example } = appState.value.predict;
  const terms = subjectTerms.value;
  return (
    <Layout
      controls={
        <>
          <Slider
            feature="trials"
            label={`Future ${terms.trials}`}
            min={1}
            max={50}
            step={1}
            limits={[1, 200]}
            value={trials}
            onChange={(n) => updateState({ predict: { trials: n } })}
          />
          <Slider
            feature="at_least"
            label={`At least this many ${terms.successes}`}
            min={0}
            max={trials}
            step={1}
            value={Math.min(at_least, trials)}
            onChange={createFieldSetter("predict", "at_least")}
          />
          <TossControls />
        </>
      }
      output={
        <Figure isAnswer>
          <Results />
          <ViewText name="plug_in" />
        </Figure>
      }
      options={
        <>
          <OptionGroup title="Other predictions" currentValue={from_prior ? "From the prior" : ""}>
            <Checkbox
              feature="plug_in"
              label="Compare with plugging in one best p"
              value={plug_in}
              onChange={createFieldSetter("predict", "plug_in")}
            />
            <Checkbox
              feature="from_prior"
              label="Predict from the prior, before any data"
              value={from_prior}
              onChange={createFieldSetter("predict", "from_prior")}
            />
            <Button feature="seed" onClick={() => createFieldSetter("predict", "seed")(seed + 2)}>
              Run 10,000 new simulations
            </Button>
          </OptionGroup>
          <GlobePrior />
          <Presets scope="globe" presets={PRESETS} />
        </>
      }
    >
      <Card name="simulation" title="One simulation, in two steps">
        <Figure name="second" size="short">
          <ViewText name="example" />
          <Button onClick={() => createFieldSetter("predict", "example")(example + 1)}>
            Show the next simulation
          </Button>
        </Figure>
      </Card>
      <Card name="rule" title="Ten thousand of them, and the exact answer">
        <p>
          You doubt two things: the share of {terms.success}, and how the {terms.trials} will turn
          out. Drawing a new share from the <GlossaryTerm text="posterior" /> for each simulation
          keeps both, and gives the <GlossaryTerm text="posterior predictive" />. The ± is{" "}
          <GlossaryTerm text="Monte Carlo error" />: the wobble that comes from stopping at 10,000.
        </p>
        <Formula mathml={formulas.predictive} answerSlots={[]} />
        <Formula mathml={formulas.tail} answerSlots={["tail"]} />
        <ViewTable />
      </Card>
    </Layout>
  );
}

export const lesson: LessonModule = { Page };
