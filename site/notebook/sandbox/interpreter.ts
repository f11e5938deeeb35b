// Start the notebook's Pyodide. Unlike the course's, it keeps docstrings and assertions.
import type { PyodideAPI } from "pyodide";
import { loadFromModule } from "../../runtime/boot.ts";
import { installArchive } from "../../runtime/python.ts";
import type { StartMessage } from "./protocol.ts";

export async function startInterpreter({ wasm, archives }: StartMessage): Promise<PyodideAPI> {
  const { fetch } = globalThis;
  const pyodide = await loadFromModule(WebAssembly.compile(wasm), {
    env: {},
    fsInit: async (FS) => {
      for (const archive of archives.splice(0)) installArchive(FS, archive);
    },
  });
  // The loader's stub would make a cell's request appear to succeed.
  Object.assign(globalThis, { fetch });
  return pyodide;
}
