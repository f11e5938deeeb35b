// Text as the build compiles it from Markdown.

export type TextNode =
  | string
  | { tag: "p" | "strong" | "em" | "code" | "ul" | "ol" | "li"; children: TextNode[] }
  | { tag: "a"; href: string; children: TextNode[] }
  /** `id` is the glossary entry. `isIntroduction` marks where the course first defines it. */
  | { tag: "term"; id: string; text: string; isIntroduction: boolean }
  /** Filled with the text of the view's statistic or note called `name`. */
  | { tag: "slot"; name: string }
  | { tag: "math"; mathml: string };

export interface GlossaryEntry {
  id: string;
  title: string;
  definition: TextNode[];
}
