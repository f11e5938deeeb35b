import type { MeasureInputsInput } from "../../generated/schemas.ts";
import type { AppState } from "../../state/schema.ts";
import { isSimulated } from "../shared/series/store.ts";
import { getTruth } from "./simulation.ts";

export const getInputs = ({ measure }: AppState): MeasureInputsInput => ({
  truth: measure.revealed && isSimulated(measure) ? getTruth(measure) : null,
});
