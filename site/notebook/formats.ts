// Notebooks as files: Python scripts with `# %%` cell markers, and Jupyter's nbformat 4.
import * as v from "valibot";
import { type CellContent, createNotebook, type Notebook, SETUP_ID } from "./model.ts";
import type { Output } from "./sandbox/protocol.ts";

function listCells({ setup, cells }: Notebook): Notebook["cells"] {
  return setup ? [{ id: SETUP_ID, kind: "code", source: setup }, ...cells] : cells;
}

export function serializeScript(notebook: Notebook): string {
  const blocks = listCells(notebook).map(({ kind, source }) => {
    if (kind === "code") return `# %%\n${source.trimEnd()}\n`;
    // Python also ends a line, and so a comment, at a lone carriage return.
    const comments = source.split(/\r\n?|\n/).map((line) => `# ${line}`.trimEnd());
    return `# %% [markdown]\n${comments.join("\n")}\n`;
  });
  return blocks.join("\n");
}

export function parseScript(title: string, script: string): Notebook {
  const blocks = script.replace(/\r\n?/g, "\n").split(/^(?=# %%)/m);
  const cells = blocks.map((block): CellContent => {
    const source = block.replace(/^# %%.*\n?/, "").trimEnd();
    return /^# %%.*\[markdown\]/.test(block)
      ? { kind: "text", source: source.replace(/^# ?/gm, "") }
      : { kind: "code", source };
  });
  return createNotebook(title, cells);
}

/** Fenced Python blocks become code cells, and the Markdown between them text cells. */
export function parseStarter(title: string, markdown: string): Notebook {
  const cells = markdown
    .split(/^```(?:python)?\r?$/m)
    .map(
      (block, index): CellContent => ({ kind: index % 2 ? "code" : "text", source: block.trim() }),
    );
  return createNotebook(
    title,
    cells.filter(({ source }) => source),
  );
}

function serializeOutput(output: Output): object {
  const { kind, text } = output;
  if (kind === "stdout" || kind === "stderr") return { output_type: "stream", name: kind, text };
  if (kind === "error") {
    const [ename = "", ...rest] = text.split(": ");
    return { output_type: "error", ename, evalue: rest.join(": "), traceback: [text] };
  }
  const image = output.kind === "figure" ? { "image/png": output.png } : {};
  const metadata = output.kind === "figure" ? { "image/png": { width: output.width } } : {};
  return { output_type: "display_data", data: { "text/plain": text, ...image }, metadata };
}

export function serializeIpynb(notebook: Notebook, getOutputs: (id: string) => Output[]): string {
  const cells = listCells(notebook).map(({ id, kind, source }) => {
    const common = { id, metadata: {}, source: source.split(/(?<=\n)/) };
    if (kind === "text") return { cell_type: "markdown", ...common };
    const outputs = getOutputs(id).map(serializeOutput);
    return { cell_type: "code", ...common, execution_count: null, outputs };
  });
  const metadata = {
    kernelspec: { name: "python3", display_name: "Python 3", language: "python" },
    language_info: { name: "python" },
  };
  return `${JSON.stringify({ nbformat: 4, nbformat_minor: 5, metadata, cells }, null, 1)}\n`;
}

const IpynbSchema = v.object({
  nbformat: v.literal(4),
  cells: v.array(
    v.object({ cell_type: v.string(), source: v.union([v.string(), v.array(v.string())]) }),
  ),
});

export function parseIpynb(title: string, json: string): Notebook {
  const cells = v.parse(IpynbSchema, JSON.parse(json)).cells.map(
    ({ cell_type, source }): CellContent => ({
      kind: cell_type === "code" ? "code" : "text",
      source: [source].flat().join(""),
    }),
  );
  return createNotebook(title, cells);
}
