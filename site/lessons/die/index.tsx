import { randomLcg } from "d3-random";
import type { VNode } from "preact";
import { isFeatureVisible } from "../../components/Feature.tsx";
import { Figure } from "../../components/Figure.tsx";
import { Formula } from "../../components/Formula.tsx";
import { Button, Checkbox, RadioGroup, Slider } from "../../components/fields.tsx";
import { JoinClass } from "../../components/JoinClass.tsx";
import { createDataPatch } from "../../components/Observations.tsx";
import { PriorFields } from "../../components/PriorFields.tsx";
import { Card, OptionGroup } from "../../components/panels.tsx";
import { replaceState } from "../../components/replaceState.ts";
import { ViewText } from "../../components/results.tsx";
import { GlossaryTerm } from "../../components/text/RichText.tsx";
import { Die } from "../../simulators/Die.tsx";
import { getDieWeights, runTrials, sampleRolls } from "../../simulators/trials.ts";
import {
  type AppState,
  createBlankSketch,
  createSeed,
  FLAT_PRIOR,
  type StatePatch,
} from "../../state/schema.ts";
import {
  appState,
  createFieldSetter,
  updateState,
  updateStateUndoably,
} from "../../state/store.ts";
import { Layout, type LessonModule, Presets } from "../shared/lesson.tsx";
import { ProportionFigure } from "../shared/proportion.tsx";
import { SimulatorPanel } from "../shared/SimulatorPanel.tsx";
import {
  createBlankGuess,
  createDrawnPriorPatch,
  getSketchHeights,
  getSketchTarget,
  SketchInstructions,
  startDrawingPrior,
} from "../shared/sketching.tsx";
import formulas from "./formulas.json";
import { getInputs } from "./inputs.ts";

type Kind = AppState["die"]["kind"];

const KIND_LABELS = { fair: "Fair", rigged: "Rigged", own: "Your own", mystery: "Mystery" };

/** Rolls of one die say nothing about another, so a new die starts with no data. */
const createDiePatch = (kind: Kind) => ({
  ...createDataPatch(""),
  kind,
  code: "",
  revealed: false,
  stages: false,
  exercise: false,
  mystery: createSeed(),
});

function createStagesPreset(kind: Kind): StatePatch {
  const data = sampleRolls(
    getDieWeights({ ...appState.peek().die, code: "", kind }),
    1110,
    randomLcg(0.2),
  );
  return { die: { ...createDiePatch(kind), data, prior: FLAT_PRIOR, stages: true } };
}

const PRESETS = {
  "Sketch your way through a mystery": (): StatePatch => ({
    die: {
      ...createDiePatch("mystery"),
      exercise: true,
      drawing: true,
      prior_draft: createBlankSketch(),
    },
  }),
  "Fair, in four stages": () => createStagesPreset("fair"),
  "Rigged, in four stages": () => createStagesPreset("rigged"),
};

/** Sketch, see 3 rolls, sketch again, see 100 more, and sketch once more. */
function Exercise(): VNode {
  const state = appState.value.die;
  const { data } = state;
  const drawing = getSketchTarget(state) === "prior";
  const createRollHandler = (rollCount: number) => () => {
    if (drawing) updateStateUndoably("die", { die: createDrawnPriorPatch(state) });
    runTrials("die", rollCount);
    updateStateUndoably("die", { die: { guess: createBlankGuess() } });
  };
  const endExercise = () => updateState({ die: { exercise: false, revealed: true } });
  const [text, label, next] = drawing
    ? [
        "First, draw what you believe about the chance of a six.",
        "Now see 3 rolls",
        createRollHandler(3),
      ]
    : data.length < 100
      ? ["A few rolls move a belief only a little.", "See 100 more", createRollHandler(100)]
      : ["Many rolls outweigh almost any prior.", "Reveal the die", endExercise];
  return (
    <div class="mode-bar row">
      {drawing ? <SketchInstructions>{text}</SketchInstructions> : <span>{text}</span>}
      <Button
        variant="primary"
        disabled={drawing && !getSketchHeights(state).some(Boolean)}
        onClick={next}
      >
        {label}
      </Button>
    </div>
  );
}

function DieOptions(): VNode {
  const { data, kind, weights, code } = appState.value.die;
  const createWeightSetter = (face: number) => (weight: number) => {
    const next = weights.with(face, weight);
    if (!next.some(Boolean)) return;
    if (data) updateStateUndoably("die", { die: { ...createDataPatch(""), weights: next } });
    else updateState({ die: { weights: next } });
  };
  return (
    <OptionGroup title="Which die" currentValue={code ? "The class’s" : KIND_LABELS[kind]}>
      <RadioGroup
        feature="kind"
        label="A new die starts a new set of rolls"
        value={kind}
        options={KIND_LABELS}
        onChange={(next) => replaceState("die", { die: createDiePatch(next) })}
      />
      {kind === "rigged" && isFeatureVisible("kind") && (
        <p class="note">A six half of the time, and each other face one time in ten.</p>
      )}
      {kind === "own" &&
        !code &&
        weights.map((weight, face) => (
          <Slider
            key={face}
            feature="weights"
            deferred={data !== ""}
            label={`Weight of ${face + 1}`}
            min={0}
            max={10}
            step={0.5}
            limits={[0, 1000]}
            value={weight}
            onChange={createWeightSetter(face)}
          />
        ))}
    </OptionGroup>
  );
}

function Page(): VNode {
  const { exercise, stages, data, step } = appState.value.die;
  const isSketching = getSketchTarget(appState.value.die) !== undefined;
  const hasRolls = data !== "" && step !== 0;
  return (
    <Layout
      hasSketchpad={isSketching}
      controls={
        <SimulatorPanel simulator="die">
          <Die />
        </SimulatorPanel>
      }
      output={<ProportionFigure simulator="die" exerciseToolbar={exercise && <Exercise />} />}
      options={
        <>
          <DieOptions />
          <PriorFields slice="die" onDraw={() => startDrawingPrior("die")} />
          <JoinClass simulator="die" />
          <Presets scope="die" presets={PRESETS} />
        </>
      }
    >
      <Card name="faces" title="All six faces: is it fair?">
        {isSketching ? (
          <p class="note">Hidden while you draw.</p>
        ) : (
          <Figure isAnswer name="second" size="short">
            <ViewText name="fair" variant="sentence" />
          </Figure>
        )}
      </Card>
      <Card name="rule" title="Six faces, or six or not">
        <p>
          With a chance for each face, the <GlossaryTerm text="likelihood" /> of your rolls is{" "}
          <GlossaryTerm text="multinomial" />:
        </p>
        {hasRolls ? (
          <Formula mathml={formulas.multinomial} answerSlots={[]} />
        ) : (
          <p class="note">It appears here, with your counts in it, after the first roll.</p>
        )}
        <p>
          Lump faces 1 to 5 together, and it collapses to the globe’s{" "}
          <GlossaryTerm text="binomial" />
          {hasRolls ? ":" : "."}
        </p>
        {hasRolls && <Formula mathml={formulas.binomial} answerSlots={[]} />}
        <p>
          The curve and the bars both start from your <GlossaryTerm text="prior" /> for a six. The
          other five faces share the rest, with no favourite among them. So a flat prior expects a
          six half of the time. To treat all six faces alike, use Beta(1, 5): the bars then start
          from a flat <GlossaryTerm text="Dirichlet" />.
        </p>
        <Checkbox
          label="Show the curve after 0, 10, 110 and all of the rolls"
          value={stages}
          onChange={createFieldSetter("die", "stages")}
        />
      </Card>
    </Layout>
  );
}

export const lesson: LessonModule = { getInputs, Page };
