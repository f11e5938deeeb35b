// The worked examples. A story is displayed only while the state has its groups.
import { isDeepEqual } from "../../state/json.ts";
import type { AppState } from "../../state/schema.ts";

type State = AppState["compare"];
type GroupRow = [name: string, successes: number, trials: number];

interface Story {
  text: string;
  fields: Partial<State>;
}

function createFields(quantity: string, first: GroupRow, second: GroupRow): Partial<State> {
  const createGroup = ([name, successes, trials]: GroupRow) => ({ name, successes, trials });
  return {
    mode: "counts",
    quantity,
    groups: [createGroup(first), createGroup(second)],
    prior: { a: 1, b: 1 },
    second_prior: null,
    margin: 0,
    zoom: first[2] > 100,
  };
}

export const STORIES: Record<string, Story> = {
  "6 of 8 against 2 of 7": {
    text: "Two coins from different mints. This example starts each from Beta(2, 2).",
    fields: {
      ...createFields("Chance of heads", ["Coin A", 6, 8], ["Coin B", 2, 7]),
      prior: { a: 2, b: 2 },
    },
  },
  "Overlap is not a test": {
    text: "Invented counts. The two intervals overlap, yet the difference is very probably above zero.",
    fields: createFields("Pass rate", ["Tutored", 30, 50], ["Untutored", 20, 50]),
  },
  "Real, but tiny": {
    text: "Invented counts. With this much data, a difference can be both certain and too small to matter.",
    fields: {
      ...createFields("Share who click", ["New", 50_800, 100_000], ["Old", 50_000, 100_000]),
      margin: 0.02,
    },
  },
  "Lister’s antiseptic": {
    text: "Amputations in Glasgow, with and before carbolic acid (Lister, 1870). The groups are from different years, so other things may have changed too.",
    fields: createFields("Share who survived", ["Antiseptic", 34, 40], ["Before", 19, 35]),
  },
  "Aspirin and heart attacks": {
    text: "Doctors were given aspirin or a placebo at random, and followed for about five years (Physicians’ Health Study, 1988).",
    fields: createFields(
      "Share with a heart attack",
      ["Placebo", 189, 11_034],
      ["Aspirin", 104, 11_037],
    ),
  },
  "Berkeley admissions": {
    text: "Six departments in 1973 (Bickel, Hammel and O’Connell, 1975). A difference is not its cause: women applied more to the departments that admitted fewest, and did better than men in four of the six.",
    fields: createFields("Share admitted", ["Men", 1198, 2691], ["Women", 557, 1835]),
  },
};

export const findStory = ({ groups }: State): Story | undefined =>
  Object.values(STORIES).find(({ fields }) => isDeepEqual(fields.groups, groups));
