// The form for one of the teacher's own problems.
import type { VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import * as v from "valibot";
import { getOptionLetter } from "../../../assignments/QuestionText.tsx";
import { Button, Checkbox, RadioGroup, TextInput } from "../../../components/fields.tsx";
import { Disclosure } from "../../../components/panels.tsx";
import {
  type ChoiceProblem,
  createModelProblemSchema,
  MAX_OPTION_COUNT,
  MAX_OPTION_LENGTH,
  type ModelProblem,
  type ProblemCheck,
  type WrittenProblem,
} from "../../../generated/schemas.ts";
import { formatCount } from "../../../state/describe.ts";
import { createBinder, LabelField, MarkdownField, NumberField, SelectField } from "./fields.tsx";
import { type Model, ModelFields, ProportionOptions } from "./ModelFields.tsx";
import { QuantityFields } from "./QuantityFields.tsx";
import * as ranges from "./ranges.ts";

export type CustomProblem = ModelProblem | ChoiceProblem | WrittenProblem;

interface FormProps<T> {
  problem: T;
  check: ProblemCheck | undefined;
  /** Whether the assignment's numbers vary by student. */
  isVaried: boolean;
  onChange: (problem: T) => void;
}

const MODEL_NAMES: Record<Model["kind"], string> = {
  proportion: "A proportion",
  groups: "Two groups",
  counts: "Counts",
  measurements: "Measurements",
  hypotheses: "A few hypotheses",
};
const DEFAULT_QUANTITY_KINDS: Partial<Record<Model["kind"], string>> = {
  groups: "greater",
  hypotheses: "hypothesis",
};

function ModelForm({ problem, check, onChange }: FormProps<ModelProblem>): VNode {
  const bind = createBinder(problem, onChange);
  // Looking at another model and coming back loses nothing.
  const earlierProblems = useRef<Partial<Record<Model["kind"], ModelProblem>>>({});
  const switchModel = (kind: Model["kind"]) => {
    earlierProblems.current[problem.model.kind] = problem;
    const defaults = {
      id: problem.id,
      model: { kind },
      quantity: { kind: DEFAULT_QUANTITY_KINDS[kind] },
    };
    const { model, quantity } =
      earlierProblems.current[kind] ?? v.parse(createModelProblemSchema(), defaults);
    onChange({ ...problem, model, quantity });
  };
  return (
    <>
      <RadioGroup
        label="Model"
        options={MODEL_NAMES}
        value={problem.model.kind}
        onChange={switchModel}
      />
      <ModelFields model={problem.model} onChange={bind("model").onChange} />
      <QuantityFields
        model={problem.model}
        quantity={problem.quantity}
        kinds={check?.quantity_kinds ?? []}
        onChange={bind("quantity").onChange}
      />
    </>
  );
}

function ModelOptions({ problem, isVaried, onChange }: FormProps<ModelProblem>): VNode {
  const bind = createBinder(problem, onChange);
  const setTolerance = bind("tolerance").onChange;
  const statedOptions: [ModelProblem["numbers"], string][] = isVaried
    ? [
        ["varied", "Stated for me, different for each student"],
        ["fixed", "Stated for me, the same for everyone"],
      ]
    : [[problem.numbers === "fixed" ? "fixed" : "varied", "Stated for me, below my text"]];
  return (
    <>
      <div class="field-grid">
        <SelectField
          label="The data, prior and question are"
          options={[...statedOptions, ["in_text", "In my own text, the same for everyone"]]}
          {...bind("numbers")}
        />
        <Checkbox
          label="Set the tolerance"
          value={problem.tolerance !== null}
          onChange={(isSet) => setTolerance(isSet ? 0.01 : null)}
        />
        {problem.tolerance !== null && (
          <NumberField
            label="Right to within"
            range={ranges.POSITIVE}
            value={problem.tolerance}
            onChange={setTolerance}
          />
        )}
      </div>
      {problem.model.kind === "proportion" && (
        <ProportionOptions model={problem.model} onChange={bind("model").onChange} />
      )}
    </>
  );
}

function ChoiceForm({ problem, onChange }: FormProps<ChoiceProblem>): VNode {
  const { options, correct_index: correctIndex } = problem;
  const groupName = useId();
  const removeOption = (index: number) => {
    const isCorrectKept = correctIndex !== null && correctIndex !== index;
    onChange({
      ...problem,
      options: options.toSpliced(index, 1),
      correct_index: isCorrectKept ? correctIndex - Number(index < correctIndex) : null,
    });
  };
  return (
    <fieldset class="option-fields">
      <legend>Options. Select the right one.</legend>
      {options.map((option, index) => {
        const letter = getOptionLetter(index);
        return (
          <div key={index}>
            <input
              type="radio"
              name={groupName}
              aria-label={`Option ${letter} is right`}
              checked={index === correctIndex}
              onChange={() => onChange({ ...problem, correct_index: index })}
            />
            <TextInput
              label={`Option ${letter}`}
              hideLabel
              placeholder={`Option ${letter}`}
              maxLength={MAX_OPTION_LENGTH}
              value={option}
              onChange={(text) => onChange({ ...problem, options: options.with(index, text) })}
            />
            <Button
              variant="quiet"
              label={`Remove option ${letter}`}
              disabled={options.length <= 2}
              onClick={() => removeOption(index)}
            >
              ×
            </Button>
          </div>
        );
      })}
      <Button
        variant="quiet"
        disabled={options.length >= MAX_OPTION_COUNT}
        onClick={() => onChange({ ...problem, options: [...options, ""] })}
      >
        Add an option
      </Button>
    </fieldset>
  );
}

export function ProblemForm(props: FormProps<CustomProblem>): VNode {
  const { problem, onChange } = props;
  const bind = createBinder(problem, onChange);
  const isTextOptional = problem.kind === "model" && problem.numbers !== "in_text";
  return (
    <>
      <MarkdownField
        label={isTextOptional ? "Your story, if you want one" : "Question"}
        placeholder="Markdown and maths work here: **bold**, $p^2$"
        {...bind("text")}
      />
      {problem.kind === "model" && <ModelForm {...props} problem={problem} />}
      {problem.kind === "choice" && <ChoiceForm {...props} problem={problem} />}
      <Disclosure
        title="Title, points, hint and more"
        currentValue={formatCount(problem.points, "point")}
      >
        <div class="field-grid">
          <LabelField label="Problem title" {...bind("title")} />
          <NumberField label="Points" range={ranges.POINTS} {...bind("points")} />
        </div>
        <MarkdownField label="Hint" hasPreview {...bind("hint")} />
        <MarkdownField
          label={problem.kind === "written" ? "Model answer" : "Solution"}
          hasPreview
          {...bind("solution")}
        />
        {problem.kind === "model" && <ModelOptions {...props} problem={problem} />}
      </Disclosure>
    </>
  );
}
