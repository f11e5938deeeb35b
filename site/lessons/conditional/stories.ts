// The worked examples. A story is displayed only while the state has its labels and numbers.
import { isDeepEqual } from "../../state/json.ts";
import type { AppState } from "../../state/schema.ts";

type State = AppState["conditional"];

interface Story {
  text: string;
  fields: Partial<State>;
}

const createLabels = (a: string, not_a: string, b: string, not_b: string, unit: string) => ({
  labels: { a, not_a, b, not_b, unit },
});
const createRates = (
  base_rate: number,
  sensitivity: number,
  false_positive_rate: number,
  population: number,
) => ({ mode: "rates" as const, base_rate, sensitivity, false_positive_rate, population });
const createTable = (...counts: State["counts"]) => ({ mode: "table" as const, counts });

export const STORIES: Record<string, Story> = {
  "A rare disease": {
    text: "One person in 1,000 has a disease. A test catches 99% of them, and wrongly flags 5% of healthy people. You test positive.",
    fields: {
      ...createRates(0.001, 0.99, 0.05, 100_000),
      ...createLabels("ill", "healthy", "positive", "negative", "people"),
    },
  },
  "The late bus": {
    text: "For 100 days you noted the weather, and whether your bus was late. Rain nearly always delays it. Does a late bus usually go with rain?",
    fields: {
      ...createTable(16, 4, 24, 56),
      ...createLabels("rainy", "dry", "late", "on time", "days"),
    },
  },
  "The taxi witness": {
    text: "In a city, 15% of taxis are blue and the rest green. A witness who is right 80% of the time says that the taxi was blue. (After Tversky and Kahneman.)",
    fields: {
      ...createRates(0.15, 0.8, 0.2, 100),
      ...createLabels("blue", "green", "says blue", "says green", "taxis"),
    },
  },
  "A match in court": {
    text: "One of 10,000 townspeople did it. A trace matches the culprit, and 1 innocent person in 1,000. A search of the whole town finds a match. Is that proof?",
    fields: {
      ...createRates(0.0001, 1, 0.001, 10_000),
      ...createLabels("guilty", "innocent", "match", "no match", "people"),
    },
  },
  "Kings and hearts": {
    text: "A friend draws a card, and says that it is a heart. Compare P(king | heart) with P(king). When news changes nothing, the two events are independent.",
    fields: {
      ...createTable(1, 3, 12, 36),
      ...createLabels("king", "no king", "heart", "no heart", "cards"),
    },
  },
  "The Titanic": {
    text: "Most women and girls on the Titanic survived. Were most survivors female? (Board of Trade figures, from Dawson, 1995.)",
    fields: {
      ...createTable(344, 126, 367, 1364),
      ...createLabels("female", "male", "survived", "died", "people"),
    },
  },
};

export const findStory = (state: State): Story | undefined =>
  Object.values(STORIES).find(({ fields }) => isDeepEqual({ ...state, ...fields }, state));
