// The worked examples of the hypothesis table, each with its story.
import type { AppState, StatePatch } from "../../state/schema.ts";

interface Example {
  story: string;
  priors: Record<string, string>;
  /** For each observation: how many times it was seen, then its likelihoods. */
  rows: Record<string, [number, ...string[]]>;
}

const EXAMPLES: Record<string, Example> = {
  "A test for a rare disease": {
    story:
      "One person in 1,000 is ill. The test finds 99% of them, but is also positive for 5% of the well. There are so many more well people that they give about 50 of every 51 positives.",
    priors: { Ill: "0.001", Well: "0.999" },
    rows: { "Tests positive": [1, "0.99", "0.05"] },
  },
  "Earth or Mars": {
    story:
      "A friend tosses one of two globes, chosen by a coin, and calls out “land”. Earth is 30% land and Mars is all land, so land points to Mars without ruling Earth out.",
    priors: { Earth: "1/2", Mars: "1/2" },
    rows: { Land: [1, "0.3", "1"] },
  },
  "Two kinds of panda": {
    story:
      "Two species of panda look alike, but A has twins in 10% of births and B in 20%. Your panda has had twins, and then one cub. Which is she, and will her next birth be twins?",
    priors: { "Species A": "1/2", "Species B": "1/2" },
    rows: { Twins: [1, "0.1", "0.2"], "One cub": [1, "0.9", "0.8"] },
  },
  "Two bowls of cookies": {
    story:
      "Three quarters of the cookies in bowl 1 are vanilla, and half of those in bowl 2. In the dark you reach into a bowl and get vanilla. Which bowl was it?",
    priors: { "Bowl 1": "1/2", "Bowl 2": "1/2" },
    rows: { Vanilla: [1, "3/4", "1/2"] },
  },
  "Three four-sided dice": {
    story:
      "A factory makes three four-sided dice: a fair one, one that favours high faces, and one that favours low faces. You roll yours 100 times, and count each face. Which is it?",
    priors: { Fair: "1", High: "1", Low: "1" },
    rows: {
      "Face 1": [25, "1/4", "1/10", "12/25"],
      "Face 2": [25, "1/4", "2/10", "12/50"],
      "Face 3": [25, "1/4", "3/10", "12/75"],
      "Face 4": [25, "1/4", "4/10", "12/100"],
    },
  },
};

const createTable = ({ priors, rows }: Example) => ({
  mode: "table" as const,
  names: Object.keys(priors),
  weights: Object.values(priors),
  rows: Object.entries(rows).map(([label, [count, ...likelihoods]]) => ({
    label,
    likelihoods,
    count,
  })),
});

export const TABLE_PRESETS: Record<string, StatePatch> = Object.fromEntries(
  Object.entries(EXAMPLES).map(([name, example]) => [name, { suspects: createTable(example) }]),
);

type Table = Pick<AppState["suspects"], "names" | "weights" | "rows">;

const serializeTable = ({ names, weights, rows }: Table): string =>
  JSON.stringify([names, weights, rows.map((row) => [row.label, row.likelihoods, row.count])]);

/** A story is shown only while the table has its numbers. */
export const findStory = (table: Table): string | undefined =>
  Object.values(EXAMPLES).find(
    (example) => serializeTable(createTable(example)) === serializeTable(table),
  )?.story;
