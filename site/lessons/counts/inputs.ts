import type { CountsInputsInput } from "../../generated/schemas.ts";
import type { AppState } from "../../state/schema.ts";
import { isSimulated } from "../shared/series/store.ts";
import { getTrueRate } from "./simulation.ts";

export const getInputs = ({ counts }: AppState): CountsInputsInput => ({
  truth: counts.revealed && isSimulated(counts) ? getTrueRate(counts) : null,
});
