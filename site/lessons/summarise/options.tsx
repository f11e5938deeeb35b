// Optional settings: samples, and a prior and posterior that an exercise states.
import type { VNode } from "preact";
import { Feature } from "../../components/Feature.tsx";
import { Button, Checkbox, Slider } from "../../components/fields.tsx";
import { OptionGroup } from "../../components/panels.tsx";
import { appState, createFieldSetter } from "../../state/store.ts";

const SHAPE_LABELS = {
  prior_a: "Prior a",
  prior_b: "Prior b",
  posterior_a: "Posterior a",
  posterior_b: "Posterior b",
};

export function StatedShapeFields(): VNode {
  const state = appState.value.summarise;
  return (
    <Feature name="stated">
      <Checkbox
        label="State both as Beta(a, b), without tosses"
        value={state.stated}
        onChange={createFieldSetter("summarise", "stated")}
      />
      {state.stated &&
        (Object.keys(SHAPE_LABELS) as (keyof typeof SHAPE_LABELS)[]).map((key) => (
          <Slider
            key={key}
            label={SHAPE_LABELS[key]}
            min={0.1}
            max={20}
            step={0.1}
            limits={[0.001, 1e6]}
            value={state[key]}
            onChange={createFieldSetter("summarise", key)}
          />
        ))}
    </Feature>
  );
}

export function SampleOptions(): VNode {
  const { sampled, sample_count, seed } = appState.value.summarise;
  return (
    <OptionGroup title="Samples" currentValue={sampled ? sample_count.toLocaleString("en") : "Off"}>
      <Checkbox
        feature="sampled"
        label="Answer from samples too"
        value={sampled}
        onChange={createFieldSetter("summarise", "sampled")}
      />
      {sampled && (
        <>
          <Slider
            feature="sample_count"
            label="Number of samples"
            min={100}
            max={10_000}
            step={1}
            limits={[10, 100_000]}
            value={sample_count}
            onChange={createFieldSetter("summarise", "sample_count")}
          />
          <Button feature="seed" onClick={() => createFieldSetter("summarise", "seed")(seed + 1)}>
            Sample again
          </Button>
        </>
      )}
    </OptionGroup>
  );
}
