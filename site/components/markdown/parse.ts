// Tokenize untrusted Markdown. HTML is never recognised, so it stays in text tokens.
import { Marked, type MarkedToken } from "marked";

export interface MathToken {
  type: "math";
  raw: string;
  tex: string;
  isDisplay: boolean;
}
export type MarkdownToken = MarkedToken | MathToken;

// Pandoc's rule for inline maths, which leaves "$5 or $10" as text.
const MATH_PATTERN = /^(?:\$\$([^$]+)\$\$|\$(?!\s)([^$\n]*[^$\s\\])\$(?!\d))/;

const parser = new Marked({
  breaks: true,
  tokenizer: { html: () => undefined, tag: () => undefined },
  extensions: [
    {
      name: "math",
      level: "inline",
      start: (source) => source.indexOf("$"),
      tokenizer: (source): MathToken | undefined => {
        const [raw, display, inline] = MATH_PATTERN.exec(source) ?? [];
        if (!raw) return undefined;
        return { type: "math", raw, tex: display ?? inline ?? "", isDisplay: !!display };
      },
    },
  ],
});

/** Nesting that overflows the lexer's stack gives one literal text token. */
export function parseMarkdown(source: string): MarkdownToken[] {
  try {
    return parser.lexer(source) as MarkdownToken[];
  } catch {
    return [{ type: "text", raw: source, text: source }];
  }
}

/** Only web addresses and this site's own routes become links. */
export const isSafeLink = (href: string): boolean => /^(https?:\/\/|#\/)/i.test(href);
