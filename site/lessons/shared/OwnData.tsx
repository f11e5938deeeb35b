// The student's own labels for the globe's two outcomes, and their counts.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isFeatureVisible } from "../../components/Feature.tsx";
import { Button, ErrorMessage, TextInput } from "../../components/fields.tsx";
import { createDataPatch } from "../../components/Observations.tsx";
import { Disclosure } from "../../components/panels.tsx";
import { replaceState } from "../../components/replaceState.ts";
import { MAX_OUTCOME_LABEL_LENGTH } from "../../generated/schemas.ts";
import { outcomeLabels, subjectTerms } from "../../simulators/outcomeLabels.ts";
import { MAX_OBSERVATION_COUNT } from "../../state/schema.ts";
import { appState, createFieldSetter } from "../../state/store.ts";

const COUNT_PATTERN = /^(\d+|\d{1,3}([, ]\d{3})+)$/;

export const createCountsPatch = (successCount: number, failureCount: number) => ({
  ...createDataPatch("W".repeat(successCount) + "L".repeat(failureCount)),
  recorded: successCount + failureCount > 0,
  code: "",
});

export function OwnData(): VNode | null {
  const { success_label, failure_label } = appState.value.globe;
  const [countTexts, setCountTexts] = useState(["", ""]);
  const [error, setError] = useState("");
  if (!isFeatureVisible("own-data")) return null;
  const labels = outcomeLabels.value;
  const { success, successes, failures } = subjectTerms.value;
  const applyCounts = () => {
    if (!countTexts.every((text) => COUNT_PATTERN.test(text.trim())))
      return setError("Type a whole number for each count, such as 0, 12 or 1,500.");
    const [successCount = 0, failureCount = 0] = countTexts.map((text) => +text.replace(/\D/g, ""));
    if (successCount + failureCount > MAX_OBSERVATION_COUNT)
      return setError("That is over two million observations, the most that this lesson holds.");
    setError("");
    replaceState("globe", { globe: createCountsPatch(successCount, failureCount) });
  };
  return (
    <Disclosure
      title="Your own labels and counts"
      currentValue={labels ? `${labels.W} or ${labels.L}` : ""}
    >
      <div class="field-pairs">
        <TextInput
          label="Label for a success"
          placeholder={labels ? "success" : "water"}
          maxLength={MAX_OUTCOME_LABEL_LENGTH}
          value={success_label}
          onChange={createFieldSetter("globe", "success_label")}
        />
        <TextInput
          label="Label for a failure"
          placeholder={labels ? "failure" : "land"}
          maxLength={MAX_OUTCOME_LABEL_LENGTH}
          value={failure_label}
          onChange={createFieldSetter("globe", "failure_label")}
        />
        {[successes, failures].map((noun, index) => (
          <TextInput
            key={index}
            label={`Number of ${noun}`}
            maxLength={12}
            value={countTexts[index] ?? ""}
            onChange={(text) => setCountTexts(countTexts.with(index, text))}
          />
        ))}
      </div>
      <ErrorMessage text={error} />
      <Button onClick={applyCounts}>Use these counts</Button>
      <p class="note">
        Counts replace your data. They have no order, so the successes are listed first.
      </p>
      {labels && (
        <p class="note">Simulate still tosses the globe, and counts water as {success}.</p>
      )}
    </Disclosure>
  );
}
