// Choosing a prior, and the kind of interval.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Prior } from "../state/schema.ts";
import { appState, createFieldSetter, updateState } from "../state/store.ts";
import { Feature, isFeatureVisible } from "./Feature.tsx";
import { Button, RadioGroup, Slider } from "./fields.tsx";
import { type FitMethod, PriorFitter } from "./PriorFitter.tsx";
import { OptionGroup } from "./panels.tsx";
import { ViewText } from "./results.tsx";

const KIND_LABELS = {
  flat: "Flat",
  beta: "Beta",
  step: "Step",
  peaked: "Peaked",
  jeffreys: "Jeffreys",
};
const METHOD_LABELS = {
  shapes: "a and b",
  mean: "Mean and SD",
  mode: "Mode and concentration",
  quantiles: "Two quantiles",
};
const DESCRIPTIONS = {
  flat: "Every value starts out equally believable.",
  beta: "Think of a and b as successes and failures that you had already seen.",
  step: "Nothing below one half is possible, and all above it are equal.",
  peaked: "One half is the most believable, and belief falls away on both sides.",
  jeffreys: "A standard choice that stays the same if you measure on another scale.",
  drawn: "Your own curve, used just as you drew it.",
};

interface Props {
  slice: "globe" | "die" | "analyse" | "class";
  title?: string;
  /** Opens the sketchpad, in the lessons that can use a drawn prior. */
  onDraw?: () => void;
  children?: ComponentChildren;
}

export const formatPriorName = ({ kind, a, b }: Prior): string =>
  kind === "beta" ? `Beta(${a}, ${b})` : { ...KIND_LABELS, drawn: "Drawn" }[kind];

export function PriorFields({ slice, title = "Prior", onDraw, children }: Props): VNode {
  const [method, setMethod] = useState<FitMethod | "shapes">("shapes");
  const { prior } = appState.value[slice];
  const updatePrior = (next: Partial<Prior>) =>
    updateState({
      [slice]: {
        prior: { ...prior, ...next },
        ...(onDraw && { drawing: false, prior_draft: null }),
      },
    });
  const [a, b] =
    { flat: [1, 1], jeffreys: [0.5, 0.5], beta: [prior.a, prior.b] }[prior.kind as string] ?? [];
  const options = onDraw ? { ...KIND_LABELS, drawn: "Drawn" } : KIND_LABELS;
  const fitMethod =
    prior.kind === "beta" && method !== "shapes" && isFeatureVisible("prior-method") && method;
  const range = { min: 0.5, max: 50, step: 0.5, limits: [0.001, 1e6] as [number, number] };
  return (
    <OptionGroup title={title} currentValue={formatPriorName(prior)}>
      <RadioGroup<Prior["kind"]>
        feature="prior"
        label="Before any data, you believed"
        value={prior.kind}
        options={options}
        onChange={(kind) => (kind === "drawn" ? onDraw?.() : updatePrior({ kind }))}
      />
      {prior.kind === "beta" && (
        <RadioGroup
          feature="prior-method"
          label="Set the Beta by"
          value={method}
          options={METHOD_LABELS}
          onChange={setMethod}
        />
      )}
      {a && b && fitMethod && (
        <PriorFitter
          method={fitMethod}
          a={a}
          b={b}
          onFit={(a, b) => updatePrior({ kind: "beta", a, b })}
        />
      )}
      {a && b && !fitMethod && (
        <>
          <Slider
            feature="a"
            label="Prior a"
            {...range}
            value={a}
            onChange={(a) => updatePrior({ kind: "beta", a, b })}
          />
          <Slider
            feature="b"
            label="Prior b"
            {...range}
            value={b}
            onChange={(b) => updatePrior({ kind: "beta", a, b })}
          />
        </>
      )}
      <Feature name="prior">
        <p class="note">{DESCRIPTIONS[prior.kind]}</p>
        {prior.kind === "drawn" && onDraw && <Button onClick={onDraw}>Redraw it</Button>}
      </Feature>
      {slice !== "globe" && slice !== "die" && <ViewText name="zero" />}
      {children}
    </OptionGroup>
  );
}

export function IntervalFields(): VNode {
  const { mass, kind } = appState.value.interval;
  return (
    <>
      <RadioGroup
        feature="interval"
        label="Intervals, in every lesson"
        value={kind}
        options={{ equal: "Equal tails (McElreath)", hdi: "HDI (Kruschke)" }}
        onChange={(next) => {
          // Each kind has a default mass, which applies unless the student has set another.
          const defaultMass = { equal: 0.89, hdi: 0.95 };
          updateState({
            interval: { kind: next, mass: mass === defaultMass[kind] ? defaultMass[next] : mass },
          });
        }}
      />
      <MassSlider />
    </>
  );
}

export function MassSlider(): VNode {
  return (
    <Slider
      feature="mass"
      label="Mass of the interval"
      percent
      min={0.01}
      max={0.99}
      step={0.01}
      limits={[0.01, 0.999]}
      value={appState.value.interval.mass}
      onChange={createFieldSetter("interval", "mass")}
    />
  );
}
