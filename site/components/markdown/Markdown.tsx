// Render untrusted Markdown and TeX as elements. No HTML string is built, and nothing is fetched.
import type { Token, Tokens } from "marked";
import type { ComponentChild, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import temml from "temml";
import { isSafeLink, type MarkdownToken, type MathToken, parseMarkdown } from "./parse.ts";
import "./markdown.css";

const MAX_NESTING_DEPTH = 20;

/** With no maths font, Chromium omits the radical sign, and s/√n would read as s/n. */
function replaceRadical(root: Element): void {
  const [row, sign, radicand] = ["mrow", "mtext", "mrow"].map((name) =>
    document.createElementNS(root.namespaceURI, name),
  ) as [Element, Element, Element];
  sign.textContent = "√";
  radicand.classList.add("radicand");
  radicand.append(...root.childNodes);
  row.append(sign, radicand);
  root.replaceWith(row);
}

function MathFormula({ token: { raw, tex, isDisplay } }: { token: MathToken }): VNode {
  const container = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (!container.current) return;
    try {
      temml.render(tex, container.current, {
        displayMode: isDisplay,
        throwOnError: true,
        trust: false,
        maxExpand: 200,
        maxSize: [5, 80],
      });
      container.current.querySelectorAll("msqrt").forEach(replaceRadical);
    } catch {
      container.current.textContent = raw;
    }
  }, [raw, tex, isDisplay]);
  return <span ref={container} class={isDisplay ? "math display" : "math"} />;
}

function renderTable({ header, rows }: Tokens.Table, depth: number): VNode {
  const renderRow = (cells: Tokens.TableCell[], Cell: "th" | "td") => (
    <tr>
      {cells.map((cell, index) => (
        <Cell key={index}>{renderTokens(cell.tokens, depth)}</Cell>
      ))}
    </tr>
  );
  return (
    <table>
      <thead>{renderRow(header, "th")}</thead>
      <tbody>{rows.map((cells) => renderRow(cells, "td"))}</tbody>
    </table>
  );
}

function renderToken(token: MarkdownToken, depth: number): ComponentChild {
  if (depth > MAX_NESTING_DEPTH) return token.raw;
  const children = "tokens" in token && token.tokens && renderTokens(token.tokens, depth);
  switch (token.type) {
    case "math":
      return <MathFormula token={token} />;
    case "paragraph":
      return <p>{children}</p>;
    case "heading":
      // A real heading would break the outline of the page around it.
      return <p class="heading">{children}</p>;
    case "strong":
      return <strong>{children}</strong>;
    case "em":
      return <em>{children}</em>;
    case "del":
      return <del>{children}</del>;
    case "blockquote":
      return <blockquote>{children}</blockquote>;
    case "list":
      return token.ordered ? (
        <ol start={token.start || 1}>{renderTokens(token.items, depth)}</ol>
      ) : (
        <ul>{renderTokens(token.items, depth)}</ul>
      );
    case "list_item":
      return <li>{children}</li>;
    case "table":
      return renderTable(token, depth);
    case "code":
      return <pre>{token.text}</pre>;
    case "codespan":
      return <code>{token.text}</code>;
    case "link":
      return isSafeLink(token.href) ? (
        <a href={token.href} target="_blank" rel="noreferrer">
          {children}
        </a>
      ) : (
        token.raw
      );
    case "br":
      return <br />;
    case "hr":
      return <hr />;
    case "space":
    case "def":
      return null;
    case "text":
    case "escape":
      return children || token.text;
    default:
      return token.raw;
  }
}

function renderTokens(tokens: (Token | MathToken)[], depth: number): ComponentChild[] {
  return tokens.map((token) => renderToken(token as MarkdownToken, depth + 1));
}

export function Markdown({ source }: { source: string }): VNode | null {
  const children = useMemo(() => renderTokens(parseMarkdown(source), 0), [source]);
  return source.trim() ? <div class="markdown">{children}</div> : null;
}
