import type { GlobeInputsInput } from "../../generated/schemas.ts";
import { getWaterShare } from "../../simulators/trials.ts";
import type { AppState } from "../../state/schema.ts";

/** A class's mystery is revealed only on the teacher's page. */
export const getInputs = ({ globe }: AppState): GlobeInputsInput => ({
  truth: globe.revealed && !globe.code && !globe.recorded ? getWaterShare(globe) : null,
});
