import type { Clue, SuspectsInputsInput } from "../../generated/schemas.ts";
import { SUSPECTS, TRAITS } from "../../simulators/Portrait.tsx";
import type { AppState } from "../../state/schema.ts";

export const describeClue = ({ trait, yes }: Clue): string =>
  `${yes ? "wears" : "does not wear"} ${TRAITS[trait]?.name}`;

export const getInputs = ({ suspects }: AppState): SuspectsInputsInput => ({
  suspect_names: SUSPECTS.map(({ name }) => name),
  clue_fits: suspects.clues.map((clue) => ({
    label: describeClue(clue),
    fits: SUSPECTS.map((suspect) => TRAITS[clue.trait]?.fits(suspect) === clue.yes),
  })),
});
