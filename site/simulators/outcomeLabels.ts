// The names of the globe's two outcomes, for controls. lessons/globe/model.py words the results.
import { computed } from "@preact/signals";
import { appState } from "../state/store.ts";

const successLabel = computed(() => appState.value.globe.success_label.trim());
const failureLabel = computed(() => appState.value.globe.failure_label.trim());

/** The student's own labels, or undefined for water and land. */
export const outcomeLabels = computed(() =>
  successLabel.value || failureLabel.value
    ? { W: successLabel.value || "success", L: failureLabel.value || "failure" }
    : undefined,
);

/** Terms for use in sentences. They match the fields of Python's `Subject`. */
export const subjectTerms = computed(() => {
  const labels = outcomeLabels.value;
  const [success, failure] = labels ? [`“${labels.W}”`, `“${labels.L}”`] : ["water", "land"];
  return {
    success,
    failure,
    successOutcome: labels ? `${success} outcome` : success,
    failureOutcome: labels ? `${failure} outcome` : failure,
    successes: labels ? `${success} outcomes` : "waters",
    failures: labels ? `${failure} outcomes` : "lands",
    trial: labels ? "observation" : "toss",
    trials: labels ? "observations" : "tosses",
  };
});
