import type { DieInputsInput } from "../../generated/schemas.ts";
import { getDieWeights } from "../../simulators/trials.ts";
import type { AppState } from "../../state/schema.ts";

/** A class's mystery is revealed only on the teacher's page. */
export const getInputs = ({ die }: AppState): DieInputsInput => ({
  true_weights: die.revealed && !die.code && !die.recorded ? getDieWeights(die) : null,
});
