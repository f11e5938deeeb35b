import type { VNode } from "preact";
import { DragHandle } from "../../components/DragHandle.tsx";
import { displayedView } from "../../components/displayedView.ts";
import { isFeatureVisible } from "../../components/Feature.tsx";
import { Figure } from "../../components/Figure.tsx";
import { Formula } from "../../components/Formula.tsx";
import { RadioGroup, Slider } from "../../components/fields.tsx";
import { IntervalFields, MassSlider } from "../../components/PriorFields.tsx";
import { Card } from "../../components/panels.tsx";
import { Results, ViewTable, ViewText } from "../../components/results.tsx";
import { appState, createFieldSetter } from "../../state/store.ts";
import { Layout, type LessonModule, Presets } from "../shared/lesson.tsx";
import { createTossPreset, GlobePrior, TEXTBOOK_TOSSES, TossControls } from "../shared/tosses.tsx";
import formulas from "./formulas.json";
import { SampleOptions, StatedShapeFields } from "./options.tsx";
import "./style.css";

const PRESETS = {
  "3 W of 3, at 50%": {
    ...createTossPreset("WWW"),
    summarise: { question: "interval" },
    interval: { mass: 0.5 },
  },
  "3 W of 3, best guesses": { ...createTossPreset("WWW"), summarise: { question: "guess" } },
  "6 W and 3 L, from 0.5 to 0.75": {
    ...createTossPreset(TEXTBOOK_TOSSES),
    summarise: { question: "range", low: 0.5, high: 0.75 },
  },
  "Beta(1, 0.8) to Beta(4, 3), above 0.4": {
    summarise: {
      question: "test",
      test: "side",
      threshold: 0.4,
      stated: true,
      prior_a: 1,
      prior_b: 0.8,
      posterior_a: 4,
      posterior_b: 3,
    },
  },
} as const;

const QUESTIONS = {
  range: "Range",
  quantile: "Quantile",
  interval: "Interval",
  guess: "Guess",
  test: "Test",
  plan: "Plan",
};

const DESCRIPTIONS = {
  range:
    "Probability is area. The whole area under the curve is 1, so the shaded part is the chance that the truth lies in your range.",
  quantile:
    "A quantile turns the question round: you choose the area, and find the value that has that much to its left.",
  interval:
    "Equal tails leave the same area out on each side. The highest density interval (HDI) keeps the most believable values, so it is the narrowest. They differ when the curve is lopsided.",
  guess:
    "The best single guess depends on what a miss costs. If you pay the miss squared, say the mean; if you pay its size, the median; if only a perfect hit counts, the mode.",
  test: "Mark a region of values that are, for your purposes, the same as the one claimed, and see whether the interval is inside it or clear of it. The Bayes factor asks something else: which predicted your data better, your prior or the claim?",
  side: "Odds are the chance of one side divided by the chance of the other. The Bayes factor is how many times the data multiplied the odds of being above the line. It is not itself the odds: those depend on where you started.",
  plan: "Choose how narrow an interval you need, and guess what the data will look like. Half the width takes about four times the data. Real data will not match your guess exactly, and a share of 0.5 is the cautious choice.",
};

const SLIDERS = {
  low: { label: "From", min: 0, max: 1 },
  high: { label: "To", min: 0, max: 1 },
  quantile: {
    label: "Area to the left",
    min: 0.01,
    max: 0.99,
    limits: [0.001, 0.999] as [number, number],
    percent: true,
  },
  guess: { label: "Your guess", min: 0, max: 1 },
  null: {
    label: "The claimed share",
    min: 0.01,
    max: 0.99,
    limits: [0.001, 0.999] as [number, number],
  },
  margin: { label: "Near enough, within", min: 0, max: 0.5 },
  threshold: {
    label: "The dividing line",
    min: 0.01,
    max: 0.99,
    limits: [0.001, 0.999] as [number, number],
  },
  width: { label: "Target width", min: 0.01, max: 0.5, limits: [0.001, 0.9] as [number, number] },
  expected_share: { label: "Expected share", min: 0, max: 1 },
};

const FIELDS_BY_QUESTION = {
  range: ["low", "high"],
  quantile: ["quantile"],
  interval: [],
  guess: ["guess"],
  test: ["null", "margin"],
  side: ["threshold"],
  plan: ["width", "expected_share"],
} as const;

function Page(): VNode {
  const state = appState.value.summarise;
  const { question, zoom } = state;
  const topic = question === "test" && state.test === "side" ? "side" : question;
  const usesStatedShapes = topic === "side" && state.stated;
  const bindField = (key: keyof typeof SLIDERS) => ({
    value: state[key],
    onChange: createFieldSetter("summarise", key),
  });
  const draggableFields: readonly (keyof typeof SLIDERS)[] =
    question === "range" || question === "guess" ? FIELDS_BY_QUESTION[question] : [];
  return (
    <Layout
      controls={
        <>
          <RadioGroup
            feature="question"
            label="Sum it up as"
            value={question}
            options={QUESTIONS}
            onChange={createFieldSetter("summarise", "question")}
          />
          {question === "test" && (
            <RadioGroup
              feature="test"
              label="Ask whether it is"
              value={state.test}
              options={{ value: "Near a claim", side: "Above a line" }}
              onChange={createFieldSetter("summarise", "test")}
            />
          )}
          {FIELDS_BY_QUESTION[topic].map((key) => (
            <Slider key={key} feature={key} step={0.01} {...SLIDERS[key]} {...bindField(key)} />
          ))}
          {question === "interval" && <IntervalFields />}
          {topic === "plan" && <MassSlider />}
          {topic === "side" && <StatedShapeFields />}
          {topic !== "plan" && !usesStatedShapes && <TossControls />}
        </>
      }
      output={
        <Figure
          isAnswer={question !== "range"}
          {...(topic !== "plan" && { zoom: [zoom, createFieldSetter("summarise", "zoom")] })}
          overlay={draggableFields
            .filter(isFeatureVisible)
            .map((key) => <DragHandle key={key} {...bindField(key)} />)}
        >
          <Results />
          <ViewText name="factor" />
          <ViewText name="plan" />
          <ViewTable name="samples" />
          <ViewText name="samples" />
        </Figure>
      }
      options={
        <>
          {!usesStatedShapes && <GlobePrior />}
          {topic !== "plan" && <SampleOptions />}
          <Presets scope="globe" presets={PRESETS} />
        </>
      }
    >
      <Card name="notice" title="What to notice">
        <p>{DESCRIPTIONS[topic]}</p>
        {topic === "side" && displayedView.value?.texts.after && <Formula mathml={formulas.odds} />}
        {(question === "range" || question === "quantile") && <Formula mathml={formulas.area} />}
        <p>Every summary throws something away. When you can, show the whole curve.</p>
      </Card>
      {question === "guess" && (
        <Card name="loss" title="What a guess costs, on average">
          <ViewTable />
        </Card>
      )}
    </Layout>
  );
}

export const lesson: LessonModule = { Page };
