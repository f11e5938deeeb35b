import { randomLcg } from "d3-random";
import type { CompareInputsInput } from "../../generated/schemas.ts";
import { getHiddenProportion } from "../../simulators/classCodes.ts";
import type { AppState } from "../../state/schema.ts";

export function getWaterShares({ mystery }: AppState["compare"]): [number, number] {
  const random = randomLcg(mystery);
  return [getHiddenProportion("globe", random()), getHiddenProportion("globe", random())];
}

export const getInputs = ({ compare }: AppState): CompareInputsInput => ({
  truths: compare.revealed && compare.mode === "globes" ? getWaterShares(compare) : null,
});
