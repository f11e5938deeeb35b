// A notebook as it is saved and shared. Outputs are not part of it.
import * as v from "valibot";

export const MAX_CELLS = 200;
export const MAX_SOURCE_LENGTH = 500_000;
export const MAX_TITLE_LENGTH = 80;
export const MAX_FILES = 20;

const source = v.pipe(v.string(), v.maxLength(MAX_SOURCE_LENGTH));

const CellSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[a-z0-9]{1,16}$/)),
  kind: v.picklist(["code", "text"]),
  source,
});

/** A name with no directory and no control character. */
export const FileNameSchema = v.pipe(v.string(), v.regex(/^(?!\.\.?$)[^/\\\p{Cc}]{1,100}$/u));

export const NotebookSchema = v.object({
  title: v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH)),
  /** Code that runs before the first cell. It defines a lesson's variables. */
  setup: source,
  cells: v.pipe(
    v.array(CellSchema),
    v.maxLength(MAX_CELLS),
    v.check((cells) => new Set(cells.map(({ id }) => id)).size === cells.length),
  ),
  /** `content` is zlib, then base64. */
  files: v.pipe(
    v.array(v.object({ name: FileNameSchema, size: v.number(), content: v.string() })),
    v.maxLength(MAX_FILES),
  ),
});

export type Notebook = v.InferOutput<typeof NotebookSchema>;
export type Cell = Notebook["cells"][number];
export type NotebookFile = Notebook["files"][number];
export type CellContent = Omit<Cell, "id">;

/** No cell can have this id. */
export const SETUP_ID = "_setup";

export const createId = (): string => Math.random().toString(36).slice(2, 12);

/** Cell ids are indexes, so equal arguments give equal notebooks. */
export function createNotebook(title: string, cells: CellContent[], setup = ""): Notebook {
  return {
    title: title.slice(0, MAX_TITLE_LENGTH),
    setup,
    cells: cells.map((cell, index) => ({ id: `c${index}`, ...cell })),
    files: [],
  };
}
