import type { VNode } from "preact";
import { displayedView } from "../../components/displayedView.ts";
import { Feature, visibleFeatures } from "../../components/Feature.tsx";
import { Figure } from "../../components/Figure.tsx";
import { Formula } from "../../components/Formula.tsx";
import { Button, RadioGroup, Slider } from "../../components/fields.tsx";
import { Card, OptionGroup } from "../../components/panels.tsx";
import { Results, ViewText } from "../../components/results.tsx";
import type { AppState } from "../../state/schema.ts";
import { appState, createFieldSetter, updateStateUndoably } from "../../state/store.ts";
import { Layout, type LessonModule, Presets } from "../shared/lesson.tsx";
import { RecentItems, SeriesFigure, SeriesPanel } from "../shared/series/panels.tsx";
import { clearObservations, isSimulated } from "../shared/series/store.ts";
import formulas from "./formulas.json";
import { getInputs } from "./inputs.ts";
import { CREDITS, PRESETS } from "./presets.ts";
import { Scale } from "./Scale.tsx";
import { INSTRUMENT_SIGMAS, takeReadings } from "./simulation.ts";
import "./style.css";

const INSTRUMENT_LABELS = { fine: "Fine", shaky: "Shaky", rough: "Rough" };
const SPREAD_LIMITS: [number, number] = [1e-6, 1e9];

const getSigmaMode = (state: AppState["measure"]) =>
  state.sigma_mode ?? (isSimulated(state) ? "known" : "unknown");

const setSigmaMode = (sigma_mode: "known" | "unknown") =>
  updateStateUndoably("measure", { measure: { sigma_mode } });

function InstrumentOptions(): VNode {
  const state = appState.value.measure;
  return (
    <OptionGroup title="The scale" currentValue={INSTRUMENT_LABELS[state.instrument]}>
      <RadioGroup
        feature="instrument"
        label="Start again, on a scale that is"
        value={state.instrument}
        options={INSTRUMENT_LABELS}
        onChange={(instrument) =>
          clearObservations("measure", { instrument, sigma: INSTRUMENT_SIGMAS[instrument] })
        }
      />
    </OptionGroup>
  );
}

function ModelOptions(): VNode {
  const state = appState.value.measure;
  const { sigma, prior_mean, prior_sd } = state;
  const isKnown = getSigmaMode(state) === "known";
  return (
    <OptionGroup
      title="Prior and noise"
      currentValue={isKnown ? `Normal(${prior_mean}, ${prior_sd}), σ ${sigma}` : "Sigma unknown"}
    >
      <RadioGroup
        feature="sigma_mode"
        label="Sigma, the size of the noise, is"
        value={getSigmaMode(state)}
        options={{ known: "Known", unknown: "Unknown" }}
        onChange={setSigmaMode}
      />
      {isKnown ? (
        <>
          <Slider
            feature="sigma"
            label="Sigma"
            min={0.1}
            max={10}
            step={0.1}
            limits={SPREAD_LIMITS}
            value={sigma}
            onChange={createFieldSetter("measure", "sigma")}
          />
          <Slider
            feature="prior_mean"
            label="Prior mean"
            min={0}
            max={100}
            step={0.5}
            limits={[-1e12, 1e12]}
            value={prior_mean}
            onChange={createFieldSetter("measure", "prior_mean")}
          />
          <Slider
            feature="prior_sd"
            label="Prior standard deviation"
            min={0.1}
            max={20}
            step={0.1}
            limits={SPREAD_LIMITS}
            value={prior_sd}
            onChange={createFieldSetter("measure", "prior_sd")}
          />
        </>
      ) : (
        <Feature name="prior">
          <p class="note">
            The prior is 1 / sigma, which favours no value and no unit of measurement.
          </p>
        </Feature>
      )}
    </OptionGroup>
  );
}

function JointCard({ isKnown }: { isKnown: boolean }): VNode {
  const view = displayedView.value;
  const hasFigure = !isKnown && (!view || view.figures.third !== undefined);
  return (
    <Card name="joint" title="When the noise is unknown too">
      {hasFigure && (
        <Figure name="third" size="short" isAnswer>
          <Results names={["sigma"]} hideSentence />
          <ViewText name="joint" />
        </Figure>
      )}
      <p>
        If nobody tells you sigma, the readings must. Your belief is then about a pair of numbers,
        and this <b>joint posterior</b> can be drawn as a map. With few readings it is wider at the
        top: the noisier the scale may be, the less its readings pin down the true value.
      </p>
      {!isKnown && !hasFigure && <p class="note">The map needs two different readings.</p>}
      <div class="row">
        <Button onClick={() => setSigmaMode(isKnown ? "unknown" : "known")}>
          {isKnown ? "Let sigma be unknown" : "Treat sigma as known"}
        </Button>
      </div>
    </Card>
  );
}

function RuleCard({ isKnown }: { isKnown: boolean }): VNode {
  return (
    <Card name="rule" title="The rule, with your numbers">
      {isKnown ? (
        <>
          <p>
            <b>Precision</b> is one over the square of a standard deviation. The prior’s and the
            readings’ precisions add up to the posterior’s:
          </p>
          <Formula mathml={formulas.precision} answerSlots={["precision"]} />
          <p>The posterior’s mean is a compromise, with those precisions as its weights.</p>
          <ViewText name="weights" />
        </>
      ) : (
        <>
          <p>
            With <i>n</i> readings whose standard deviation is <i>s</i>, the posterior is Student’s{" "}
            <i>t</i>, moved and stretched:
          </p>
          <Formula mathml={formulas.student} />
          <p>
            It is like a normal curve with heavier tails, which allow for your doubt about sigma.
          </p>
        </>
      )}
    </Card>
  );
}

function Page(): VNode {
  const state = appState.value.measure;
  const isKnown = getSigmaMode(state) === "known";
  const isGuided = visibleFeatures.value !== undefined;
  const view = displayedView.value;
  return (
    <Layout
      controls={
        <SeriesPanel
          name="measure"
          verb="Weigh"
          onSimulate={takeReadings}
          history={<RecentItems data={state.data} placeholder="Your readings will line up here." />}
        >
          <Scale />
        </SeriesPanel>
      }
      output={
        <SeriesFigure
          name="measure"
          renewLabel="Another meteorite"
          credit={CREDITS[state.source]}
        />
      }
      options={
        <>
          <InstrumentOptions />
          <ModelOptions />
          <Presets scope="measure" presets={PRESETS} />
        </>
      }
    >
      {isGuided && <Figure name="second" size="short" isAnswer />}
      {isGuided && !isKnown && <Figure name="third" size="short" isAnswer />}
      <Card name="prediction" title="The true value, and the next reading">
        {(!view || view.figures.second) && (
          <Figure name="second" size="short" isAnswer>
            <Results names={["predictive_sd"]} hideSentence />
            <ViewText name="prediction" />
          </Figure>
        )}
        <p>
          Your doubt about the true value shrinks with every reading. The scatter of the readings
          does not: it belongs to the instrument.
        </p>
      </Card>
      <JointCard isKnown={isKnown} />
      <Card name="notice" title="What to notice">
        <p>
          Each orange dot is a reading: the true value, plus noise. The curve is your belief about
          the true value, so it soon becomes narrower than the dots.
        </p>
        <p>
          Precision is dear. It takes four times as many readings to halve your doubt, and no number
          of them will expose a scale that always reads high.
        </p>
      </Card>
      <RuleCard isKnown={isKnown} />
    </Layout>
  );
}

export const lesson: LessonModule = { getInputs, Page };
