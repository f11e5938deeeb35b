// Short descriptions of a slice's content, for the history.
import type { AppState, Prior } from "./schema.ts";
import { getFields, isEnteredValue, type SliceName, type Slices } from "./slices.ts";

const PREVIEW_LENGTH = 40;

export const formatCount = (count: number, singular: string, plural = `${singular}s`): string =>
  `${count.toLocaleString("en")} ${count === 1 ? singular : plural}`;

function quotePreview(text: string): string {
  const preview = text
    .slice(0, PREVIEW_LENGTH)
    .trim()
    .replace(/\s*\n\s*/g, ", ");
  return `“${preview}${text.length > PREVIEW_LENGTH ? "…" : ""}”`;
}

function countOccurrences(text: string, character: string): number {
  let count = 0;
  for (let index = 0; index < text.length; index++) if (text[index] === character) count++;
  return count;
}

function describePrior({ kind, a, b }: Prior): string {
  if (kind === "flat") return "";
  if (kind === "jeffreys") return "Jeffreys’ prior";
  return kind === "beta" ? `Beta(${a}, ${b}) prior` : `${kind} prior`;
}

const describeClassCode = (code: string): string => code && `class ${code}`;

const describeSeries = ({ data, earlier }: AppState["counts" | "measure"], noun: string) => [
  data && `${formatCount(data.split(/[, ]+/).length, noun)}: ${quotePreview(data)}`,
  earlier ? `a summary of earlier ${noun}s` : "",
];

type Describers = { [Name in SliceName]?: (slice: AppState[Name]) => string[] };

const DESCRIBERS: Describers = {
  student: ({ name }) => [name && `The name ${quotePreview(name)}`],
  interval: ({ mass }) => [`${Number((100 * mass).toFixed(4))}% intervals`],
  practice: ({ code }) => [code && `Assignment code ${quotePreview(code)}`],
  globe: ({ data, prior, code, guess }) => {
    const waterCount = countOccurrences(data, "W");
    const total = formatCount(data.length, "toss", "tosses");
    return [
      data ? `${total} (${waterCount} water, ${data.length - waterCount} land)` : "No tosses",
      describePrior(prior),
      guess ? "a guess" : "",
      describeClassCode(code),
    ];
  },
  die: ({ data, prior, code }) => {
    const sixes = formatCount(countOccurrences(data, "6"), "six", "sixes");
    const rolls = data ? `${formatCount(data.length, "roll")} (${sixes})` : "No rolls";
    return [rolls, describePrior(prior), describeClassCode(code)];
  },
  counts: (slice) => describeSeries(slice, "count"),
  measure: (slice) => describeSeries(slice, "reading"),
  suspects: ({ clues, names, rows }) => [
    clues.length ? formatCount(clues.length, "clue") : "",
    isEnteredValue("suspects", "rows", rows) || isEnteredValue("suspects", "names", names)
      ? `Table of ${quotePreview(names.join(", "))}`
      : "",
  ],
  conditional: ({ labels }) => [`Table of ${quotePreview(`${labels.a}, ${labels.b}`)}`],
  compare: ({ mode, globes, groups }) =>
    (mode === "globes" ? globes : groups).map(
      ({ name, successes, trials }) => `${quotePreview(name)} ${successes} of ${trials}`,
    ),
  class: ({ text, code }) => [
    text.trim() &&
      `${formatCount(countOccurrences(text.trim(), "\n") + 1, "line")} of results: ${quotePreview(text)}`,
    describeClassCode(code),
  ],
};

/** For a slice with no describer: its entered text and numbers. */
function describeFields(slices: Slices, name: SliceName): string[] {
  return Object.entries(getFields(slices, name))
    .filter(([field, value]) => isEnteredValue(name, field, value))
    .map(([field, value]) => {
      if (typeof value === "string") return quotePreview(value);
      if (field === "prior" && Object.hasOwn(value as object, "heights"))
        return describePrior(value as Prior);
      return typeof value === "number" ? `${field.replaceAll("_", " ")} ${value}` : "";
    })
    .filter(Boolean)
    .slice(0, 3);
}

export function describeSlice<Name extends SliceName>(name: Name, slice: AppState[Name]): string {
  const parts = DESCRIBERS[name]?.(slice).filter(Boolean) ?? [];
  return (parts.length ? parts : describeFields({ [name]: slice }, name)).join(" · ");
}
