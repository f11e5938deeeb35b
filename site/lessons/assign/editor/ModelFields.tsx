// The data, prior and labels of each kind of model.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Checkbox, ErrorMessage, TextInput } from "../../../components/fields.tsx";
import type {
  BinomialGroup,
  CountsModel,
  GroupsModel,
  HypothesesModel,
  MeasurementsModel,
  ModelProblem,
  ProportionModel,
} from "../../../generated/schemas.ts";
import {
  MAX_HYPOTHESIS_COUNT,
  MAX_TEXT_LENGTH,
  MAX_VALUE_COUNT,
} from "../../../generated/schemas.ts";
import { createBinder, type FieldProps, LabelField, NumberField } from "./fields.tsx";
import * as ranges from "./ranges.ts";

export type Model = ModelProblem["model"];

interface ModelProps<T> {
  model: T;
  onChange: (model: T) => void;
}

function ProportionFields({ model, onChange }: ModelProps<ProportionModel>): VNode {
  const bind = createBinder(model, onChange);
  return (
    <div class="field-grid">
      <NumberField label="Successes" range={ranges.COUNT} {...bind("successes")} />
      <NumberField label="Failures" range={ranges.COUNT} {...bind("failures")} />
      <NumberField label="Prior Beta: a" range={ranges.POSITIVE} {...bind("a")} />
      <NumberField label="Prior Beta: b" range={ranges.POSITIVE} {...bind("b")} />
      <LabelField label="A success is called" {...bind("success_label")} />
      <LabelField label="A failure is called" {...bind("failure_label")} />
    </div>
  );
}

/** The less common settings of a proportion's prior. */
export function ProportionOptions({ model, onChange }: ModelProps<ProportionModel>): VNode {
  const bind = createBinder(model, onChange);
  const setGridSize = bind("grid_size").onChange;
  return (
    <div class="field-grid">
      <NumberField label="Prior is zero below" range={ranges.LOWER_BOUND} {...bind("lower")} />
      <Checkbox
        label="Use a grid"
        value={model.grid_size !== null}
        onChange={(isGrid) => setGridSize(isGrid ? 11 : null)}
      />
      {model.grid_size !== null && (
        <NumberField
          label="Grid points"
          range={ranges.GRID_SIZE}
          value={model.grid_size}
          onChange={setGridSize}
        />
      )}
    </div>
  );
}

function GroupFields({ label, value, onChange }: FieldProps<BinomialGroup>): VNode {
  const bind = createBinder(value, onChange);
  return (
    <fieldset class="field-grid" aria-label={label}>
      <LabelField label={label} {...bind("label")} />
      <NumberField label="Successes" range={ranges.COUNT} {...bind("successes")} />
      <NumberField label="Failures" range={ranges.COUNT} {...bind("failures")} />
      <NumberField label="Prior Beta: a" range={ranges.POSITIVE} {...bind("a")} />
      <NumberField label="Prior Beta: b" range={ranges.POSITIVE} {...bind("b")} />
    </fieldset>
  );
}

function GroupsFields({ model, onChange }: ModelProps<GroupsModel>): VNode {
  const bind = createBinder(model, onChange);
  return (
    <>
      <GroupFields label="First group" {...bind("first")} />
      <GroupFields label="Second group" {...bind("second")} />
      <div class="field-grid">
        <LabelField label="A success is called" {...bind("success_label")} />
      </div>
    </>
  );
}

function CountsFields({ model, onChange }: ModelProps<CountsModel>): VNode {
  const bind = createBinder(model, onChange);
  return (
    <div class="field-grid">
      <NumberField label="Events counted" range={ranges.COUNT} {...bind("event_count")} />
      <NumberField label="Exposure" range={ranges.NON_NEGATIVE} {...bind("exposure")} />
      <NumberField label="Prior Gamma: shape" range={ranges.POSITIVE} {...bind("shape")} />
      <NumberField label="Prior Gamma: rate" range={ranges.POSITIVE} {...bind("rate")} />
      <LabelField label="Events are called" {...bind("event_label")} />
      <LabelField label="One unit of exposure" {...bind("unit_label")} />
    </div>
  );
}

/** "7,1" could be one number or two, so a comma separates values only before a space. */
function parseValues(text: string): number[] | undefined {
  const words = text
    .replaceAll("−", "-")
    .split(/,?\s+|;|,$/)
    .filter(Boolean);
  const values = words.map((word) =>
    /^-?(\d+\.?\d*|\.\d+)$/.test(word) ? Number(word) : Number.NaN,
  );
  const isValid =
    values.length <= MAX_VALUE_COUNT && values.every((value) => Math.abs(value) <= ranges.REAL.max);
  return isValid ? values : undefined;
}

function ValuesField({ label, value, onChange }: FieldProps<number[]>): VNode {
  const [draft, setDraft] = useState<string>();
  const isInvalid = draft !== undefined && !parseValues(draft);
  const editDraft = (text: string) => {
    setDraft(text);
    onChange(parseValues(text) ?? value);
  };
  return (
    <div onFocusOut={() => isInvalid || setDraft(undefined)}>
      <TextInput
        label={label}
        maxLength={MAX_TEXT_LENGTH}
        value={draft ?? value.join(", ")}
        onChange={editDraft}
      />
      <ErrorMessage
        text={
          isInvalid
            ? `Not used yet. Type up to ${MAX_VALUE_COUNT} numbers with spaces between them, such as 7.1, 8.9, 8.4.`
            : ""
        }
      />
    </div>
  );
}

function MeasurementsFields({ model, onChange }: ModelProps<MeasurementsModel>): VNode {
  const bind = createBinder(model, onChange);
  const setSigma = bind("sigma").onChange;
  return (
    <>
      <ValuesField label="Measured values" {...bind("values")} />
      <div class="field-grid">
        <LabelField label="What is measured" {...bind("label")} />
        <Checkbox
          label="Sigma is known"
          value={model.sigma !== null}
          onChange={(isKnown) => setSigma(isKnown ? 1 : null)}
        />
        {model.sigma !== null && (
          <>
            <NumberField
              label="Sigma"
              range={ranges.POSITIVE}
              value={model.sigma}
              onChange={setSigma}
            />
            <NumberField label="Prior mean" range={ranges.REAL} {...bind("prior_mean")} />
            <NumberField label="Prior sd" range={ranges.POSITIVE} {...bind("prior_sd")} />
          </>
        )}
      </div>
    </>
  );
}

function HypothesesFields({ model, onChange }: ModelProps<HypothesesModel>): VNode {
  const { value: hypotheses, onChange: setHypotheses } = createBinder(
    model,
    onChange,
  )("hypotheses");
  const addHypothesis = () =>
    setHypotheses([
      ...hypotheses,
      { label: `Hypothesis ${hypotheses.length + 1}`, weight: 1, likelihood: 0.5 },
    ]);
  return (
    <>
      <LabelField label="The evidence" {...createBinder(model, onChange)("evidence_label")} />
      {hypotheses.map((hypothesis, index) => {
        const bind = createBinder(hypothesis, (next) =>
          setHypotheses(hypotheses.with(index, next)),
        );
        return (
          <fieldset key={index} class="field-grid" aria-label={`Hypothesis ${index + 1}`}>
            <LabelField label={`Hypothesis ${index + 1}`} {...bind("label")} />
            <NumberField label="Prior weight" range={ranges.NON_NEGATIVE} {...bind("weight")} />
            <NumberField label="Likelihood" range={ranges.PROBABILITY} {...bind("likelihood")} />
          </fieldset>
        );
      })}
      <div class="row">
        <Button
          variant="quiet"
          disabled={hypotheses.length >= MAX_HYPOTHESIS_COUNT}
          onClick={addHypothesis}
        >
          Add a hypothesis
        </Button>
        <Button
          variant="quiet"
          disabled={hypotheses.length <= 2}
          onClick={() => setHypotheses(hypotheses.slice(0, -1))}
        >
          Remove the last
        </Button>
      </div>
    </>
  );
}

export function ModelFields({ model, onChange }: ModelProps<Model>): VNode {
  switch (model.kind) {
    case "proportion":
      return <ProportionFields model={model} onChange={onChange} />;
    case "groups":
      return <GroupsFields model={model} onChange={onChange} />;
    case "counts":
      return <CountsFields model={model} onChange={onChange} />;
    case "measurements":
      return <MeasurementsFields model={model} onChange={onChange} />;
    case "hypotheses":
      return <HypothesesFields model={model} onChange={onChange} />;
  }
}
