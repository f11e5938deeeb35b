// What the model assumes, and a simulator that breaks one of the assumptions.
import type { VNode } from "preact";
import { Feature } from "../../components/Feature.tsx";
import { Checkbox, Slider } from "../../components/fields.tsx";
import { createDataPatch } from "../../components/Observations.tsx";
import { OptionGroup } from "../../components/panels.tsx";
import { GlossaryTerm } from "../../components/text/RichText.tsx";
import { subjectTerms } from "../../simulators/outcomeLabels.ts";
import { getMissRate } from "../../simulators/trials.ts";
import {
  appState,
  createFieldSetter,
  updateState,
  updateStateUndoably,
} from "../../state/store.ts";
import "./style.css";

export function Assumptions(): VNode {
  const { globe } = appState.value;
  const { success, failure, trial, trials } = subjectTerms.value;
  const miss = getMissRate(globe);
  // Simulated data belong to the rate that produced them. Recorded data are the student's own.
  const discardsData = globe.data !== "" && !globe.recorded;
  const setMiss = (next: number) => {
    if (discardsData)
      updateStateUndoably("globe", { globe: { ...createDataPatch(""), miss: next } });
    else updateState({ globe: { miss: next } });
  };
  return (
    <OptionGroup title="Small world, large world" currentValue={miss ? "Misrecorded" : ""}>
      <Feature name="assumptions">
        <p class="note">
          The curve is right in the <GlossaryTerm text="small world" /> of the{" "}
          <GlossaryTerm text="model" />, which assumes that:
        </p>
        <ul class="note assumptions">
          <li>the share of {success} never changes;</li>
          <li>
            each {trial} is <GlossaryTerm text="independent" /> of the others;
          </li>
          <li>
            {miss && globe.models_miss
              ? `${success} is written down as ${failure} at exactly the rate below.`
              : `every ${trial} is written down correctly.`}
          </li>
        </ul>
        <p class="note">
          The <GlossaryTerm text="large world" /> makes no such promises.{" "}
          {globe.code
            ? "Leave the class’s mystery to break one."
            : "Break the last one, and reveal the truth."}
        </p>
      </Feature>
      {!globe.code && (
        <>
          <Slider
            feature="miss"
            label={`Chance that ${success} is written down as ${failure}`}
            percent
            deferred={discardsData}
            min={0}
            max={0.5}
            step={0.05}
            limits={[0, 0.9]}
            value={miss}
            onChange={setMiss}
          />
          <Feature name="miss">
            {discardsData && <p class="note">A new rate starts a new set of {trials}.</p>}
          </Feature>
          <Checkbox
            feature="models_miss"
            label="Allow for misrecording in the model"
            value={globe.models_miss}
            onChange={createFieldSetter("globe", "models_miss")}
          />
        </>
      )}
    </OptionGroup>
  );
}
