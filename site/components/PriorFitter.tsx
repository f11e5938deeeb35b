// Set a Beta prior by its summaries. Python finds a and b.
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { runOperation } from "../runtime/tasks.ts";
import { Button, ErrorMessage } from "./fields.tsx";
import { NumberInput } from "./NumberInput.tsx";

const PROPORTION = { min: 0.000001, max: 0.999999, step: 0.01 };
const PROBABILITY = { min: 0.001, max: 0.999, step: 0.01, percent: true };
const FIELDS = {
  mean: {
    mean: { label: "Prior mean", ...PROPORTION },
    std: { label: "Prior standard deviation", ...PROPORTION },
  },
  mode: {
    mode: { label: "Prior mode", min: 0, max: 1, step: 0.01 },
    concentration: { label: "Concentration, a + b", min: 0, max: 2e6, step: 0.5 },
  },
  quantiles: {
    first_value: { label: "A low value", ...PROPORTION },
    first_probability: { label: "Chance of less than the low value", ...PROBABILITY },
    second_value: { label: "A high value", ...PROPORTION },
    second_probability: { label: "Chance of less than the high value", ...PROBABILITY },
  },
};
const INITIAL_VALUES = {
  mean: 0.5,
  std: 0.15,
  mode: 0.5,
  concentration: 10,
  first_value: 0.25,
  first_probability: 0.05,
  second_value: 0.75,
  second_probability: 0.95,
};

export type FitMethod = keyof typeof FIELDS;
type Values = typeof INITIAL_VALUES;

interface Props {
  method: FitMethod;
  /** The current shapes. The result of a fit is shown only while they match it. */
  a: number;
  b: number;
  onFit: (a: number, b: number) => void;
}

function selectSummaries(method: FitMethod, values: Values) {
  const { mean, std, mode, concentration, ...quantiles } = values;
  if (method === "mean") return { method, mean, std };
  return method === "mode" ? { method, mode, concentration } : { method, ...quantiles };
}

export function PriorFitter({ method, a, b, onFit }: Props): VNode {
  const [values, setValues] = useState(INITIAL_VALUES);
  const [result, setResult] = useState<{
    key: string;
    error?: string;
    a?: number;
    b?: number;
    name?: string;
  }>();
  const onFitRef = useRef(onFit);
  onFitRef.current = onFit;
  const summaries = selectSummaries(method, values);
  const key = JSON.stringify(summaries);
  const fitPrior = async () => {
    const reply = await runOperation("Finding the Beta", "globe.fit_prior", { summaries });
    if (!reply) return;
    if (reply.error !== undefined) return setResult({ key, error: reply.error });
    setResult({ key, a: reply.a, b: reply.b, name: reply.name });
    onFitRef.current(reply.a, reply.b);
  };
  const currentResult = result?.key === key ? result : undefined;
  return (
    <>
      {Object.entries(FIELDS[method]).map(([name, field]) => (
        <div key={name} class="row spread fitted-field">
          <span aria-hidden="true">{field.label}</span>
          <NumberInput
            {...field}
            value={values[name as keyof Values]}
            onChange={(value) => setValues({ ...values, [name]: value })}
          />
        </div>
      ))}
      <ErrorMessage text={currentResult?.error} />
      <div class="row">
        <Button onClick={fitPrior}>Find this Beta</Button>
        <span class="note" aria-live="polite">
          {currentResult?.a === a &&
            currentResult.b === b &&
            `Your prior is now ${currentResult.name}.`}
        </span>
      </div>
    </>
  );
}
