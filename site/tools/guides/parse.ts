// Parse and validate one guide. docs/guides.md describes the format.
import type { MarkedToken, Tokens } from "marked";
import * as v from "valibot";
import { parse as parseYaml } from "yaml";
import type { TextNode } from "../../components/text/types.ts";
import type { Answer, Guide, GuidePage, GuideStep } from "../../guide/types.ts";
import { type Glossary, linkTerms } from "./glossary.ts";
import { convertTokens, parseBlocks, splitSections } from "./markdown.ts";

const names = v.optional(v.array(v.string()), []);
const bounds = v.strictObject({
  min: v.exactOptional(v.number()),
  max: v.exactOptional(v.number()),
  pattern: v.exactOptional(v.string()),
});
const condition = v.record(
  v.string(),
  v.union([v.string(), v.number(), v.boolean(), v.null(), bounds]),
);
const pointer = v.strictObject({
  figure: v.optional(v.picklist(["main", "second", "third"]), "main"),
  at: v.union([v.number(), v.string(), v.strictTuple([v.number(), v.number()])]),
  label: v.string(),
});
const pageEntries = {
  show: names,
  hide: names,
  set: v.optional(v.record(v.string(), v.unknown()), {}),
  pointers: v.optional(v.array(pointer), []),
};
const SCHEMAS = {
  guide: v.strictObject({ minutes: v.number(), summary: v.string(), problems: names }),
  predict: v.strictObject({
    ...pageEntries,
    number: v.exactOptional(
      v.strictObject({
        min: v.number(),
        max: v.number(),
        unit: v.optional(v.pipe(v.string(), v.trim()), ""),
      }),
    ),
  }),
  act: v.strictObject({ ...pageEntries, until: condition, actions: v.array(v.string()) }),
  explain: v.strictObject({ ...pageEntries, when: v.optional(condition, {}) }),
};

/** Separate a section's YAML block from its prose. */
function parseSection<Schema extends v.GenericSchema>(schema: Schema, tokens: MarkedToken[]) {
  const source = tokens.find((token) => token.type === "code")?.text ?? "{}";
  const result = v.safeParse(schema, parseYaml(source));
  if (!result.success) throw new Error(`${v.summarize(result.issues)}\nin:\n${source}`);
  return { settings: result.output, prose: tokens.filter(({ type }) => type !== "code") };
}

function parseAnswer(item: Tokens.ListItem, isNumeric: boolean, glossary: Glossary): Answer {
  const tokens = item.tokens as MarkedToken[];
  const quote = tokens.find((token) => token.type === "blockquote");
  const label = tokens.find((token) => token.type === "text" || token.type === "paragraph");
  if (!quote || !label) throw new Error(`An answer needs a label and feedback: ${item.raw}`);
  const answer: Answer = {
    label: linkTerms(convertTokens(label.tokens ?? []), glossary),
    isCorrect: item.checked === true,
    feedback: linkTerms(convertTokens(quote.tokens), glossary),
  };
  if (!isNumeric) return answer;
  const [, low, high] = /(-?[\d.]+) to (-?[\d.]+)/.exec(label.text) ?? [];
  if (!high) throw new Error(`A numeric answer's label must be "LOW to HIGH": ${item.raw}`);
  return { ...answer, label: [], range: [Number(low), Number(high)] };
}

function parseStep(title: string, tokens: MarkedToken[], glossary: Glossary): GuideStep {
  // Visible features accumulate within a step, and start from none in the next.
  let features: string[] = [];
  const createPage = <Settings extends { show: string[]; hide: string[] }>(
    { hide, ...settings }: Settings,
    prose: MarkedToken[],
  ): Omit<Settings, "hide"> & { text: TextNode[] } => {
    features = [...features, ...settings.show].filter((name) => !hide.includes(name));
    return { ...settings, show: features, text: linkTerms(convertTokens(prose), glossary) };
  };
  const pages = splitSections(tokens, 3).sections.map((section): GuidePage => {
    if (section.title === "Act") {
      const { settings, prose } = parseSection(SCHEMAS.act, section.tokens);
      return { kind: "act", ...createPage(settings, prose) };
    }
    if (section.title === "Explain") {
      const { settings, prose } = parseSection(SCHEMAS.explain, section.tokens);
      return { kind: "explain", ...createPage(settings, prose) };
    }
    const { settings, prose } = parseSection(SCHEMAS.predict, section.tokens);
    const list = prose.pop();
    if (section.title !== "Predict" || list?.type !== "list") {
      throw new Error(`"${title}": a page is Act, Explain, or Predict ending in a list of answers`);
    }
    const answers = list.items.map((item) => parseAnswer(item, !!settings.number, glossary));
    return { kind: "predict", ...createPage(settings, prose), answers };
  });
  if (pages.at(-1)?.kind !== "explain") throw new Error(`"${title}" must end in an Explain page`);
  return { title, pages };
}

export function parseGuide(source: string, glossary: Glossary): Guide {
  const { preamble, sections } = splitSections(parseBlocks(source), 2);
  const recap = sections.pop();
  if (recap?.title !== "Recap") throw new Error('The last section must be "Recap"');
  return {
    ...parseSection(SCHEMAS.guide, preamble).settings,
    stepCount: sections.length + 1,
    steps: sections.map(({ title, tokens }) => parseStep(title, tokens, glossary)),
    recap: linkTerms(convertTokens(recap.tokens), glossary),
  };
}
