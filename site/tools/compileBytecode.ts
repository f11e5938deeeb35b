// Compile a directory of Python sources to bytecode in Pyodide, the interpreter that will run it.
import { loadPyodide } from "pyodide";
import "./errorHandler.ts";

const [sourceDirectory = "", installedDirectory = ""] = process.argv.slice(2);

const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/sources", sourceDirectory);
// A hash in place of the timestamp makes the output reproducible.
const { UNCHECKED_HASH } = pyodide.pyimport("py_compile").PycInvalidationMode;
pyodide.pyimport("compileall").compile_dir.callKwargs("/sources", {
  ddir: installedDirectory,
  legacy: true,
  quiet: 1,
  invalidation_mode: UNCHECKED_HASH,
});
