// Parse the glossary, and link its terms wherever a guide uses them.
import type { GlossaryEntry, TextNode } from "../../components/text/types.ts";
import { convertTokens, parseBlocks, splitSections } from "./markdown.ts";

export interface Glossary {
  entries: GlossaryEntry[];
  /** The entry's id for each lower-case spelling of a term. */
  idsBySpelling: Map<string, string>;
}

/** A heading is the term followed by its other spellings: `## Prior | priors`. */
export function parseGlossary(source: string): Glossary {
  const idsBySpelling = new Map<string, string>();
  const entries = splitSections(parseBlocks(source), 2).sections.map((section) => {
    const spellings = section.title.split(" | ");
    const title = spellings[0] as string;
    const id = title.toLowerCase();
    for (const spelling of spellings) idsBySpelling.set(spelling.toLowerCase(), id);
    return { id, title, definition: convertTokens(section.tokens) };
  });
  entries.sort((first, second) => first.id.localeCompare(second.id, "en"));
  return { entries, idsBySpelling };
}

/** Link the first use of each term in `nodes`. A term in bold is its introduction. */
export function linkTerms(nodes: TextNode[], { idsBySpelling }: Glossary): TextNode[] {
  const spellings = [...idsBySpelling.keys()]
    .sort((first, second) => second.length - first.length)
    .map((spelling) => spelling.replace(/[()|.]/g, "\\$&"));
  const pattern = new RegExp(`(?<![\\p{L}-])(${spellings.join("|")})(?![\\p{L}-])`, "iu");
  const linkedIds = new Set<string>();

  const linkText = (source: string, isBold: boolean): TextNode[] =>
    source.split(pattern).flatMap((text, index): TextNode[] => {
      const id = index % 2 ? idsBySpelling.get(text.toLowerCase()) : undefined;
      const isIntroduction = isBold && text === source;
      if (!id || (linkedIds.has(id) && !isIntroduction)) return text ? [text] : [];
      linkedIds.add(id);
      return [{ tag: "term", id, text, isIntroduction }];
    });

  const linkNode = (node: TextNode, isBold: boolean): TextNode[] => {
    if (typeof node === "string") return linkText(node, isBold);
    // Code spans quote the labels of controls, and a link cannot contain a button.
    if (!("children" in node) || node.tag === "code" || node.tag === "a") return [node];
    const children = node.children.flatMap((child) => linkNode(child, node.tag === "strong"));
    return [{ ...node, children }];
  };
  return nodes.flatMap((node) => linkNode(node, false));
}
