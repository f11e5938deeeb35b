// Convert Markdown tokens to the text nodes that the page renders.
import { Marked, type MarkedToken, type Token } from "marked";
import temml from "temml";
import type { TextNode } from "../../components/text/types.ts";

const markdown = new Marked({
  extensions: [
    {
      name: "math",
      level: "inline",
      start: (source) => source.indexOf("$"),
      tokenizer: (source) => {
        const [raw, text] = /^\$([^$]+)\$/.exec(source) ?? [];
        return raw ? { type: "math", raw, text } : undefined;
      },
    },
  ],
});

export const parseBlocks = (source: string): MarkedToken[] =>
  (markdown.lexer(source) as MarkedToken[]).filter(({ type }) => type !== "space");

/** Split `tokens` at each heading of `depth`. `preamble` is what precedes the first one. */
export function splitSections(tokens: MarkedToken[], depth: number) {
  const preamble: MarkedToken[] = [];
  const sections: { title: string; tokens: MarkedToken[] }[] = [];
  for (const token of tokens) {
    if (token.type === "heading" && token.depth === depth) {
      sections.push({ title: token.text, tokens: [] });
    } else (sections.at(-1)?.tokens ?? preamble).push(token);
  }
  return { preamble, sections };
}

function splitSlots(text: string): TextNode[] {
  return text
    .replace(/\s+/g, " ")
    .split(/\{(\w+)\}/)
    .map((part, index): TextNode => (index % 2 ? { tag: "slot", name: part } : part))
    .filter(Boolean);
}

function convertToken(anyToken: Token): TextNode[] {
  if (anyToken.type === "math") {
    const mathml = temml.renderToString(anyToken.text, { throwOnError: true, wrap: "none" });
    return [{ tag: "math", mathml }];
  }
  const token = anyToken as MarkedToken;
  switch (token.type) {
    case "space":
    case "checkbox":
      return [];
    case "text":
      return token.tokens ? convertTokens(token.tokens) : splitSlots(token.text);
    case "escape":
      return [token.text];
    case "codespan":
      return [{ tag: "code", children: [token.text] }];
    case "paragraph":
      return [{ tag: "p", children: convertTokens(token.tokens) }];
    case "strong":
    case "em":
      return [{ tag: token.type, children: convertTokens(token.tokens) }];
    case "link":
      return [{ tag: "a", href: token.href, children: convertTokens(token.tokens) }];
    case "list":
      return [{ tag: token.ordered ? "ol" : "ul", children: convertTokens(token.items) }];
    case "list_item":
      return [{ tag: "li", children: convertTokens(token.tokens) }];
    default:
      throw new Error(`Unsupported Markdown of type ${token.type}: ${token.raw}`);
  }
}

export const convertTokens = (tokens: Token[]): TextNode[] => tokens.flatMap(convertToken);
