import type { VNode } from "preact";
import { Feature, isFeatureVisible } from "../../components/Feature.tsx";
import { Figure } from "../../components/Figure.tsx";
import { Button, RadioGroup, Slider } from "../../components/fields.tsx";
import { useKeyboardShortcuts } from "../../components/keys.ts";
import { UndoButton } from "../../components/Observations.tsx";
import { Card, OptionGroup } from "../../components/panels.tsx";
import { Results, ViewTable, ViewText } from "../../components/results.tsx";
import { appState, createFieldSetter, redoChange, undoChange } from "../../state/store.ts";
import { Layout, type LessonModule, Presets } from "../shared/lesson.tsx";
import { GroupFields, GroupImport, GroupPriorFields, updateFields } from "./fields.tsx";
import { getInputs } from "./inputs.ts";
import { findStory, STORIES } from "./stories.ts";
import { replaceGlobes, TwoGlobes } from "./TwoGlobes.tsx";
import "./style.css";

const PRESETS = Object.fromEntries(
  Object.entries(STORIES).map(([name, { fields }]) => [name, { compare: fields }]),
);

function Controls(): VNode {
  const state = appState.value.compare;
  const hasGlobes = state.mode === "globes";
  const story = hasGlobes ? undefined : findStory(state);
  useKeyboardShortcuts(
    isFeatureVisible("undo")
      ? { u: () => undoChange("compare"), y: () => redoChange("compare") }
      : {},
  );
  return (
    <>
      <RadioGroup
        feature="mode"
        label="Where the data come from"
        value={state.mode}
        options={{ globes: "Two globes", counts: "Your own counts" }}
        onChange={(mode) => updateFields({ mode, zoom: false })}
      />
      <Feature name="story">{story && <p class="note">{story.text}</p>}</Feature>
      {hasGlobes ? <TwoGlobes /> : <GroupFields />}
      {!hasGlobes && <GroupImport />}
      <Feature name="undo">
        <div class="row toolbar">
          <UndoButton scope="compare" />
          {hasGlobes && (
            <Button feature="edit" variant="quiet" onClick={replaceGlobes}>
              New globes
            </Button>
          )}
        </div>
      </Feature>
    </>
  );
}

function Output(): VNode {
  const { mode, revealed, zoom } = appState.value.compare;
  return (
    <>
      <Feature name={["figure", "figure:second"]}>
        <div class="two-column">
          <Figure size="medium" zoom={[zoom, createFieldSetter("compare", "zoom")]} />
          <Figure name="second" size="medium" />
        </div>
      </Feature>
      <Results />
      {mode === "globes" && (
        <Feature name="reveal">
          <div class="mode-buttons row">
            <Button
              variant="chip"
              onClick={() => createFieldSetter("compare", "revealed")(!revealed)}
            >
              {revealed ? "Hide the truth" : "Reveal the truth"}
            </Button>
          </div>
        </Feature>
      )}
    </>
  );
}

function MarginField(): VNode {
  const { margin } = appState.value.compare;
  return (
    <OptionGroup
      title="Too small to matter"
      currentValue={margin ? `within ${Number((100 * margin).toPrecision(12))} points` : "Not set"}
    >
      <Slider
        feature="margin"
        label="Ignore differences up to"
        percent
        min={0}
        max={0.25}
        step={0.005}
        limits={[0, 1]}
        value={margin}
        onChange={(value) => updateFields({ margin: value }, "margin")}
      />
      <Feature name="text:margin">
        <p class="note">
          This is a region of practical equivalence, in percentage points on each side of zero.
          Choose it from what is at stake, before you look at the data.
        </p>
      </Feature>
    </OptionGroup>
  );
}

function Page(): VNode {
  return (
    <Layout
      controls={<Controls />}
      output={<Output />}
      options={
        <>
          <GroupPriorFields />
          <MarginField />
          <Presets scope="compare" presets={PRESETS} />
        </>
      }
    >
      <Card name="overlap" title="Overlapping intervals are not a test">
        <p>
          The shading under each group’s curve is its interval. Two intervals can overlap while one
          group is very probably higher, because reversing the order needs one to be unusually low
          and the other unusually high, both at once. Ask the posterior of the difference instead.
        </p>
        <ViewText name="overlap" variant="callout" />
      </Card>
      <Card name="prediction" title="Who wins next time?">
        <Slider
          label="Further trials for each group"
          min={1}
          max={100}
          step={1}
          limits={[1, 1000]}
          value={appState.value.compare.future_trials}
          onChange={createFieldSetter("compare", "future_trials")}
        />
        <ViewTable name="prediction" />
      </Card>
      <Card name="rule" title="The rule, with your numbers" wide>
        <p>
          Each group learns only from its own data: add its successes to its prior’s a, and its
          failures to b. Now draw one value from each posterior, and subtract the second from the
          first. The second figure shows how often each difference would turn up.
        </p>
        <ViewTable />
      </Card>
    </Layout>
  );
}

export const lesson: LessonModule = { getInputs, Page };
