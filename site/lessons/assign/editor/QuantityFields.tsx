// What a model problem asks for.
import type { VNode } from "preact";
import type { Quantity } from "../../../generated/schemas.ts";
import { createBinder, NumberField, SelectField } from "./fields.tsx";
import type { Model } from "./ModelFields.tsx";
import * as ranges from "./ranges.ts";

const QUANTITY_NAMES: Record<Quantity["kind"], string> = {
  mean: "The posterior mean",
  median: "The posterior median",
  mode: "The posterior mode",
  sd: "The posterior standard deviation",
  interval_low: "Where an interval begins",
  interval_high: "Where an interval ends",
  quantile: "A quantile",
  above: "The probability above a value",
  below: "The probability below a value",
  between: "The probability of a range",
  point: "The probability of one grid point",
  greater: "The chance that the first is greater",
  predict_exactly: "A prediction: exactly so many",
  predict_at_least: "A prediction: at least so many",
  predict_above: "A prediction: the next is above a value",
  hypothesis: "The probability of a hypothesis",
};

interface QuantityProps {
  model: Model;
  quantity: Quantity;
  /** The kinds that `model` supports. */
  kinds: Quantity["kind"][];
  onChange: (quantity: Quantity) => void;
}

function ParameterFields({ model, quantity, onChange }: QuantityProps): VNode | null {
  const bind = createBinder(quantity, onChange);
  switch (quantity.kind) {
    case "above":
    case "below":
    case "point":
    case "predict_above":
      return <NumberField label="Value" range={ranges.REAL} {...bind("value")} />;
    case "between":
      return (
        <>
          <NumberField label="From" range={ranges.REAL} {...bind("value")} />
          <NumberField label="To" range={ranges.REAL} {...bind("upper")} />
        </>
      );
    case "quantile":
      return <NumberField label="Share below" range={ranges.MASS} {...bind("probability")} />;
    case "interval_low":
    case "interval_high":
      return (
        <>
          <NumberField label="Mass" range={ranges.MASS} {...bind("probability")} />
          <SelectField
            label="Interval"
            options={[
              ["equal", "Equal tails"],
              ["hdi", "HDI"],
            ]}
            {...bind("interval")}
          />
        </>
      );
    case "predict_exactly":
    case "predict_at_least":
      return (
        <>
          <NumberField label="How many" range={ranges.FUTURE_COUNT} {...bind("count")} />
          {model.kind === "counts" ? (
            <NumberField
              label="In an exposure of"
              range={ranges.FUTURE_EXPOSURE}
              {...bind("exposure")}
            />
          ) : (
            <NumberField label="In the next" range={ranges.FUTURE_TRIALS} {...bind("trials")} />
          )}
        </>
      );
    default:
      return null;
  }
}

export function QuantityFields(props: QuantityProps): VNode {
  const { model, quantity, kinds, onChange } = props;
  if (model.kind === "hypotheses") {
    return (
      <div class="field-grid">
        <SelectField
          label="Ask for the probability of"
          options={model.hypotheses.map(({ label }, index) => [String(index), label])}
          value={String(quantity.index)}
          onChange={(index) => onChange({ ...quantity, index: Number(index) })}
        />
      </div>
    );
  }
  return (
    <div class="field-grid">
      <SelectField
        label="Ask for"
        options={[...new Set([...kinds, quantity.kind])].map((kind) => [
          kind,
          QUANTITY_NAMES[kind],
        ])}
        {...createBinder(quantity, onChange)("kind")}
      />
      <ParameterFields {...props} />
    </div>
  );
}
