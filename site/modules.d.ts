declare module "*.css";

declare module "*.md" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  import type { loadPyodide } from "pyodide";

  type Options = NonNullable<Parameters<typeof loadPyodide>[0]>;
  const createPyodideModule: NonNullable<Options["createPyodideModule"]>;
  export default createPyodideModule;
}

/** The name of an on-demand part, for `loadPart`. */
declare module "*.wasm" {
  const partName: string;
  export default partName;
}

declare var chunkRegistry: {
  factories: Record<string, (module: object, require: (name: string) => unknown) => void>;
  require: (name: string) => unknown;
  load?: (names: string[]) => Promise<unknown>;
};
