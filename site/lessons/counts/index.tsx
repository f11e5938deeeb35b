import type { VNode } from "preact";
import { displayedView } from "../../components/displayedView.ts";
import { Feature, visibleFeatures } from "../../components/Feature.tsx";
import { Figure } from "../../components/Figure.tsx";
import { Formula } from "../../components/Formula.tsx";
import { RadioGroup, Slider } from "../../components/fields.tsx";
import { Card, OptionGroup } from "../../components/panels.tsx";
import { Results, ViewText } from "../../components/results.tsx";
import { appState, createFieldSetter, updateStateUndoably } from "../../state/store.ts";
import sharedFormulas from "../shared/formulas.json";
import { Layout, type LessonModule, Presets } from "../shared/lesson.tsx";
import { SeriesFigure, SeriesPanel } from "../shared/series/panels.tsx";
import { clearObservations, isSimulated } from "../shared/series/store.ts";
import formulas from "./formulas.json";
import { getInputs } from "./inputs.ts";
import { CREDITS, PRESETS } from "./presets.ts";
import { Sky, Timeline } from "./Sky.tsx";
import { watchSky } from "./simulation.ts";
import "./style.css";

const SKY_LABELS = { steady: "Steady", bursty: "In bursts" };

function SkyOptions(): VNode {
  const state = appState.value.counts;
  return (
    <OptionGroup title="The sky" currentValue={SKY_LABELS[state.sky]}>
      <RadioGroup
        feature="sky"
        label="Meteors come"
        value={state.sky}
        options={SKY_LABELS}
        onChange={(sky) =>
          isSimulated(state)
            ? clearObservations("counts", { sky })
            : updateStateUndoably("counts", { counts: { sky } })
        }
      />
      <Slider
        feature="watch_minutes"
        label="Minutes in each watch"
        min={0.5}
        max={10}
        step={0.5}
        limits={[0.1, 10]}
        value={state.watch_minutes}
        onChange={createFieldSetter("counts", "watch_minutes")}
      />
    </OptionGroup>
  );
}

function PriorOptions(): VNode {
  const { prior_shape, prior_rate } = appState.value.counts;
  return (
    <OptionGroup title="Prior" currentValue={`Gamma(${prior_shape}, ${prior_rate})`}>
      <Slider
        feature="prior_shape"
        label="Prior events (shape)"
        min={0.5}
        max={50}
        step={0.5}
        limits={[0.001, 1e6]}
        value={prior_shape}
        onChange={createFieldSetter("counts", "prior_shape")}
      />
      <Slider
        feature="prior_rate"
        label="Prior exposure (rate)"
        min={0.1}
        max={10}
        step={0.1}
        limits={[0.001, 1e6]}
        value={prior_rate}
        onChange={createFieldSetter("counts", "prior_rate")}
      />
      <Feature name="prior">
        <p class="note">Think of so many events, already seen in so much exposure.</p>
      </Feature>
    </OptionGroup>
  );
}

function PredictionFields(): VNode {
  const { future_exposure, at_least } = appState.value.counts;
  return (
    <>
      <Slider
        feature="future_exposure"
        label="Future exposure"
        min={0.5}
        max={10}
        step={0.5}
        limits={[0.001, 1e6]}
        value={future_exposure}
        onChange={createFieldSetter("counts", "future_exposure")}
      />
      <Slider
        feature="at_least"
        label="At least this many"
        min={0}
        max={30}
        step={1}
        limits={[0, 1e9]}
        value={at_least}
        onChange={createFieldSetter("counts", "at_least")}
      />
    </>
  );
}

function CheckCard(): VNode {
  const view = displayedView.value;
  return (
    <Card name="check" title="Could the model have made these data?">
      {view && !view.figures.third ? (
        <p class="note">
          {view.texts.check ?? "This check needs at least two counts, and at least one event."}
        </p>
      ) : (
        <Figure name="third" size="short" isAnswer>
          <Results names={["dispersion"]} hideSentence />
          <ViewText name="check" />
        </Figure>
      )}
      <p>
        The model says that events come one at a time, at a steady rate. Then the counts’ variance
        is about equal to their mean, and their <b>dispersion</b>, one over the other, is near 1.
        Bursts push it higher: try them, under “The sky”.
      </p>
    </Card>
  );
}

function Page(): VNode {
  const isGuided = visibleFeatures.value !== undefined;
  return (
    <Layout
      controls={
        <SeriesPanel name="counts" verb="Watch" onSimulate={watchSky} history={<Timeline />}>
          <Sky />
        </SeriesPanel>
      }
      output={
        <SeriesFigure
          name="counts"
          renewLabel="Another night"
          credit={CREDITS[appState.value.counts.source]}
        />
      }
      options={
        <>
          <SkyOptions />
          <PriorOptions />
          {isGuided && <PredictionFields />}
          <Presets scope="counts" presets={PRESETS} />
        </>
      }
    >
      {isGuided && <Figure name="second" size="short" isAnswer />}
      {isGuided && <Figure name="third" size="short" isAnswer />}
      <Card name="prediction" title="How many next time?">
        <Figure name="second" size="short" isAnswer>
          <Results names={["tail", "none"]} hideSentence />
          <ViewText name="prediction" />
        </Figure>
        <PredictionFields />
      </Card>
      <CheckCard />
      <Card name="notice" title="What to notice">
        <p>
          Only two totals matter: how many events you saw, and how long you watched, which is the{" "}
          <b>exposure</b>. Watching and seeing nothing is evidence too: it pushes the curve left.
        </p>
        <p>
          The curve narrows for as long as you watch, but the prediction does not. Even if you knew
          the rate exactly, the next count would be a matter of luck.
        </p>
      </Card>
      <Card name="rule" title="The rule, with your numbers">
        <p>
          If the rate is <i>r</i>, the <b>Poisson</b> likelihood has a factor <i>r</i> for each
          event, and shrinks with the exposure:
        </p>
        <Formula mathml={formulas.update} answerSlots={[]} />
        <p>
          A <b>Gamma</b> prior stays a Gamma: add the events to its first number, and the exposure
          to its second. Its prediction for a count is the <b>negative binomial</b>.
        </p>
        <Formula mathml={sharedFormulas.named} answerSlots={["posterior"]} />
      </Card>
    </Layout>
  );
}

export const lesson: LessonModule = { getInputs, Page };
