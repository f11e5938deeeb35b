// The question, the numbers and the labels.
import type { VNode } from "preact";
import { hideAnswers } from "../../components/AnswerToggle.tsx";
import { Feature } from "../../components/Feature.tsx";
import { RadioGroup, Slider, TextInput } from "../../components/fields.tsx";
import { NumberInput } from "../../components/NumberInput.tsx";
import { OptionGroup } from "../../components/panels.tsx";
import { getViewDetails, isViewCurrent } from "../../runtime/view.ts";
import { type AppState, LIMITS } from "../../state/schema.ts";
import { appState, updateState, updateStateUndoably } from "../../state/store.ts";

type State = AppState["conditional"];

const MAX_CELL_COUNT = 1e12;
const LABEL_FIELDS = {
  a: "Event A",
  not_a: "Not A",
  b: "Event B",
  not_b: "Not B",
  unit: "What you are counting",
} as const;

function updateFields(fields: Partial<State>, mergeKey?: string): void {
  updateStateUndoably("conditional", { conditional: fields }, mergeKey);
  hideAnswers();
}

function getLabels({ labels }: State): Omit<State["labels"], "unit"> {
  const [a, b] = [labels.a.trim() || "A", labels.b.trim() || "B"];
  return {
    a,
    b,
    not_a: labels.not_a.trim() || `not ${a}`,
    not_b: labels.not_b.trim() || `not ${b}`,
  };
}

/** Keeps the displayed problem, by copying Python's results into the other mode's fields. */
function switchMode(mode: State["mode"]): void {
  const details = isViewCurrent.peek() ? getViewDetails("conditional") : undefined;
  if (!details) return void updateFields({ mode });
  const { total, rows, cells } = details;
  if (mode === "table") {
    const counts = cells.map(({ count }) => Math.min(count, MAX_CELL_COUNT)) as State["counts"];
    return void updateFields({ mode, counts });
  }
  updateFields({
    mode,
    base_rate: rows[0]?.rate ?? 0,
    sensitivity: cells[0]?.rate ?? 0,
    false_positive_rate: cells[2]?.rate ?? 0,
    population: total.count > 1.5 ? Math.round(total.count) : 1000,
  });
}

export function QuestionField(): VNode {
  const state = appState.value.conditional;
  const { a, b, not_b } = getLabels(state);
  return (
    <RadioGroup<NonNullable<State["question"]> | "none">
      feature="question"
      label="Your question. Read | as “given”."
      value={state.question ?? "none"}
      options={{
        a: `P(${a})`,
        b: `P(${b})`,
        a_and_b: `P(${a} and ${b})`,
        a_given_b: `P(${a} | ${b})`,
        b_given_a: `P(${b} | ${a})`,
        a_given_not_b: `P(${a} | ${not_b})`,
      }}
      onChange={(question) => {
        updateState({ conditional: { question: question === "none" ? null : question } });
        hideAnswers();
      }}
    />
  );
}

function RateFields(): VNode {
  const state = appState.value.conditional;
  const { a, not_a, b } = getLabels(state);
  const labels = {
    base_rate: `Base rate, P(${a})`,
    sensitivity: `Sensitivity, P(${b} | ${a})`,
    false_positive_rate: `False positives, P(${b} | ${not_a})`,
  };
  return (
    <>
      {(Object.keys(labels) as (keyof typeof labels)[]).map((key) => (
        <Slider
          key={key}
          feature={key}
          label={labels[key]}
          percent
          min={0}
          max={1}
          step={0.001}
          value={state[key]}
          onChange={(value) => updateFields({ [key]: value }, key)}
        />
      ))}
      <Feature name="population">
        <div class="row spread">
          <span class="note">Imagine this many</span>
          <NumberInput
            label="Imagine this many"
            min={1}
            max={MAX_CELL_COUNT}
            step={1}
            value={state.population}
            onChange={(population) => updateFields({ population }, "population")}
          />
        </div>
      </Feature>
    </>
  );
}

function CountFields(): VNode {
  const state = appState.value.conditional;
  const { a, not_a, b, not_b } = getLabels(state);
  const setCount = (index: number, count: number) =>
    updateFields({ counts: state.counts.with(index, count) as State["counts"] }, `count${index}`);
  return (
    <Feature name="counts">
      <table class="two-way-table">
        <thead>
          <tr>
            <td />
            <th scope="col">{b}</th>
            <th scope="col">{not_b}</th>
          </tr>
        </thead>
        <tbody>
          {[a, not_a].map((rowLabel, row) => (
            <tr key={row}>
              <th scope="row">{rowLabel}</th>
              {[b, not_b].map((columnLabel, column) => (
                <td key={column}>
                  <NumberInput
                    label={`${rowLabel} and ${columnLabel}`}
                    min={0}
                    max={MAX_CELL_COUNT}
                    step={0.01}
                    value={state.counts[2 * row + column] ?? 0}
                    onChange={(count) => setCount(2 * row + column, count)}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Feature>
  );
}

export function NumberFields(): VNode {
  const { mode } = appState.value.conditional;
  return (
    <OptionGroup title="Change the numbers">
      <RadioGroup
        feature="mode"
        label="What you know"
        value={mode}
        options={{ rates: "Three rates", table: "A table" }}
        onChange={switchMode}
      />
      {mode === "rates" ? <RateFields /> : <CountFields />}
    </OptionGroup>
  );
}

export function LabelFields(): VNode {
  const { labels } = appState.value.conditional;
  return (
    <Feature name="labels">
      <OptionGroup title="Use your own words">
        <div class="event-labels">
          {(Object.keys(LABEL_FIELDS) as (keyof typeof LABEL_FIELDS)[]).map((key) => (
            <TextInput
              key={key}
              label={LABEL_FIELDS[key]}
              maxLength={LIMITS.label}
              value={labels[key]}
              onChange={(text) => updateFields({ labels: { ...labels, [key]: text } }, key)}
            />
          ))}
        </div>
      </OptionGroup>
    </Feature>
  );
}
