// Steps 2 and 3: the model, with its assumptions, and the prior.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Feature, visibleFeatures } from "../../components/Feature.tsx";
import { Formula } from "../../components/Formula.tsx";
import { RadioGroup, Slider } from "../../components/fields.tsx";
import { NumberInput } from "../../components/NumberInput.tsx";
import { PriorFields } from "../../components/PriorFields.tsx";
import { OptionGroup } from "../../components/panels.tsx";
import type { NumericDataset, NumericModel } from "../../generated/schemas.ts";
import { appState, createFieldSetter, updateStateUndoably } from "../../state/store.ts";
import formulas from "./formulas.json";

const MODELS = {
  binomial: {
    name: "Binomial",
    assumptions:
      "Each observation is a success with the same chance, whatever the others were, and each was recorded correctly.",
  },
  misrecorded: {
    name: "With recording errors",
    assumptions:
      "Each observation is a success with the same chance, whatever the others were. Some were recorded wrongly, at rates that you know.",
  },
  poisson: {
    name: "Poisson",
    assumptions:
      "Events happen one at a time and independently, at one steady rate per unit of exposure. Without an exposure column, each count has one unit.",
  },
  normal: {
    name: "Normal",
    assumptions:
      "The values are independent, and scatter in a bell shape around one mean. Their spread, sigma, is learnt from the data too.",
  },
  known_sigma: {
    name: "Normal, known sigma",
    assumptions:
      "The values are independent, and scatter in a bell shape around one mean. You already know their spread, sigma.",
  },
};
const VAGUE_PRIORS = {
  poisson: "Jeffreys’ prior, which is worth half an event.",
  normal: "Every mean is equally plausible, and so is every order of magnitude of sigma.",
  known_sigma: "Every mean is equally plausible.",
};
const MIN_POSITIVE = 1e-12;
const MAX_MAGNITUDE = 1e15;

type ModelName = keyof typeof MODELS;

function ModelChoice<Name extends ModelName>(props: {
  names: Name[];
  value: Name;
  isGrouped: boolean;
  onChange: (name: Name) => void;
}): VNode {
  const { names, value, isGrouped, onChange } = props;
  const options = Object.fromEntries(names.map((name) => [name, MODELS[name].name]));
  return (
    <Feature name="model">
      {!visibleFeatures.value && (
        <RadioGroup<string>
          label="How the data arose"
          value={value}
          options={options}
          onChange={(name) => onChange(name as Name)}
        />
      )}
      <p class="note">
        {MODELS[value].assumptions}{" "}
        {isGrouped && "The groups are independent, and each starts from the same prior."}
      </p>
    </Feature>
  );
}

export function ProportionSteps({ isGrouped }: { isGrouped: boolean }): VNode {
  const { miss, false_alarm, threshold } = appState.value.analyse;
  // The sliders must stay when both are dragged to 0.
  const [isChosen, setChosen] = useState(false);
  const value = isChosen || miss || false_alarm ? "misrecorded" : "binomial";
  const selectModel = (name: ModelName) => {
    setChosen(name === "misrecorded");
    if (name === "binomial" && (miss || false_alarm))
      updateStateUndoably("analyse", { analyse: { miss: 0, false_alarm: 0 } });
  };
  const createRateSlider = (field: "miss" | "false_alarm", label: string) => (
    <Slider
      {...{ feature: field, label, percent: true, min: 0, max: 0.49, step: 0.01 }}
      value={{ miss, false_alarm }[field]}
      onChange={(rate) => {
        setChosen(true);
        createFieldSetter("analyse", field)(rate);
      }}
    />
  );
  return (
    <>
      <OptionGroup open title="2. Define a model" currentValue={MODELS[value].name}>
        <ModelChoice
          names={["binomial", "misrecorded"]}
          {...{ value, isGrouped }}
          onChange={selectModel}
        />
        {!isGrouped && value === "binomial" && appState.value.analyse.dataset && (
          <Feature name="model">
            <Formula mathml={formulas.model} answerSlots={[]} />
          </Feature>
        )}
        {(value === "misrecorded" || visibleFeatures.value) && (
          <>
            {createRateSlider("miss", "Successes recorded as failures")}
            {createRateSlider("false_alarm", "Failures recorded as successes")}
          </>
        )}
        {!isGrouped && (
          <Slider
            feature="threshold"
            label="Ask whether p is above"
            min={0}
            max={1}
            step={0.01}
            value={threshold}
            onChange={createFieldSetter("analyse", "threshold")}
          />
        )}
      </OptionGroup>
      <PriorFields slice="analyse" title="3. Choose a prior" />
    </>
  );
}

const getOrderOfMagnitude = (value: number) =>
  Number(`1e${Math.min(14, Math.max(-11, Math.round(Math.log10(Math.abs(value) || 1))))}`);

export function NumericSteps({ numbers }: { numbers: NumericDataset }): VNode {
  const { model } = appState.value.analyse;
  const { family, has_prior } = model;
  const [sample] = numbers.samples;
  const setModel = (patch: Partial<NumericModel>) =>
    createFieldSetter("analyse", "model")({ ...model, ...patch });
  // Untouched fields start on the scale of the data, for the student to replace.
  const scale = getOrderOfMagnitude(sample?.mean ?? 1);
  const sigma = model.sigma === 1 ? getOrderOfMagnitude(sample?.std ?? 1) : model.sigma;
  const isUntouched = model.prior_mean === 1 && model.prior_std === 1;
  const guess = isUntouched ? { prior_mean: scale, prior_std: scale } : {};
  // The normal models have no use for exposures, and would ignore them.
  const hasExposures = numbers.samples.some(({ table }) => table?.exposures.some((x) => x !== 1));
  const families: NumericModel["family"][] = sample?.table ? ["poisson"] : [];
  if (!hasExposures) families.push("normal", "known_sigma");
  const createField = (field: "sigma" | "prior_mean" | "prior_std", label: string) => (
    <div class="row spread">
      <span class="note">{label}</span>
      <NumberInput
        label={label}
        value={model[field]}
        min={field === "prior_mean" && family !== "poisson" ? -MAX_MAGNITUDE : MIN_POSITIVE}
        max={MAX_MAGNITUDE}
        step={0.01}
        onChange={(value) => setModel({ [field]: value })}
      />
    </div>
  );
  return (
    <>
      <OptionGroup open title="2. Define a model" currentValue={MODELS[family].name}>
        <ModelChoice<NumericModel["family"]>
          names={families}
          value={family}
          isGrouped={numbers.samples.length > 1}
          onChange={(name) => setModel({ family: name, sigma: has_prior ? model.sigma : sigma })}
        />
        <Feature name="model">
          <Formula mathml={family === "poisson" ? formulas.poisson : formulas.normal} />
          {family === "known_sigma" && createField("sigma", "Known sigma")}
        </Feature>
      </OptionGroup>
      <OptionGroup title="3. Choose a prior" currentValue={has_prior ? "Your own" : "Vague"}>
        <Feature name="prior">
          <RadioGroup
            label="Before seeing the data"
            value={has_prior ? "own" : "vague"}
            options={{ vague: "Vague", own: "My own" }}
            onChange={(kind) =>
              setModel({
                has_prior: kind === "own",
                ...guess,
                sigma: family === "normal" ? sigma : model.sigma,
              })
            }
          />
          {has_prior ? (
            <>
              {createField(
                "prior_mean",
                `Best guess for the ${family === "poisson" ? "rate" : "mean"}`,
              )}
              {createField("prior_std", "Give or take")}
              {family === "normal" && createField("sigma", "Rough guess for sigma")}
            </>
          ) : (
            <p class="note">{VAGUE_PRIORS[family]}</p>
          )}
        </Feature>
      </OptionGroup>
    </>
  );
}
