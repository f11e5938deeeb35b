// Run the workload in Pyodide, record every file that it opens, and compile those to bytecode.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { loadPyodide } from "pyodide";
import { ENVIRONMENT, LIBRARY_DIRECTORY } from "../runtime/python.ts";
import "./errorHandler.ts";

const [stageDirectory = "", outputDirectory = "", workloadFile] = process.argv.slice(2);
const openedPaths = new Set<string>();

// The standard library comes from the staged directory, so that it is traced like the rest.
const emptyZip = join(stageDirectory, "empty.zip");
writeFileSync(emptyZip, zipSync({}));

const pyodide = await loadPyodide({
  stdLibURL: emptyZip,
  env: { ...ENVIRONMENT, PYTHONHASHSEED: "0" },
  fsInit: async (FS) => {
    const { NODEFS } = (FS as unknown as { filesystems: { NODEFS: Emscripten.FileSystemType } })
      .filesystems;
    FS.mount(NODEFS, { root: stageDirectory }, LIBRARY_DIRECTORY);
    const open = FS.open;
    FS.open = (path, ...rest) => {
      const stream = open(path, ...rest);
      const fullPath = FS.getPath(stream.object);
      if (fullPath.startsWith(`${LIBRARY_DIRECTORY}/`))
        openedPaths.add(fullPath.slice(LIBRARY_DIRECTORY.length + 1));
      return stream;
    };
  },
});

if (workloadFile) {
  pyodide.FS.writeFile("trace_workload.py", readFileSync(workloadFile));
  const workload = pyodide.pyimport("trace_workload");
  workload.run_first_frame_requests();
  const first = [...openedPaths];
  workload.run_remaining_requests();
  const trace = JSON.stringify({ first, rest: [...openedPaths] });
  writeFileSync(join(outputDirectory, "opened.json"), trace);
}

// Bytecode must come from the Python that will run it. All of our package ships, traced or not.
const { compile_dir, compile_file } = pyodide.pyimport("compileall");
for (const path of [...openedPaths])
  compile_file.callKwargs(`${LIBRARY_DIRECTORY}/${path}`, { quiet: 2 });
compile_dir.callKwargs(`${LIBRARY_DIRECTORY}/site-packages/smallworlds`, { quiet: 1 });
