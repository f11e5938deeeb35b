// How Python is set up, in the browser and in the build's trace alike.
import { unzipSync } from "fflate";
import type { PyodideAPI } from "pyodide";

export const LIBRARY_DIRECTORY = "/lib/python3.14";

// No docstrings: they are a tenth of the download, and matplotlib spends time filling them in.
// No column numbers in tracebacks either, which nobody is shown.
export const ENVIRONMENT = { PYTHONOPTIMIZE: "2", PYTHONNODEBUGRANGES: "1" };

/** A name that ends in a slash is a directory. */
export function installFiles(FS: PyodideAPI["FS"], files: Record<string, Uint8Array>): void {
  const directories = new Set<string>();
  for (const [name, content] of Object.entries(files)) {
    const path = `${LIBRARY_DIRECTORY}/${name}`;
    const directory = path.slice(0, path.lastIndexOf("/"));
    if (!directories.has(directory)) FS.mkdirTree(directory);
    directories.add(directory);
    if (!name.endsWith("/")) FS.writeFile(path, content, { canOwn: true } as object);
  }
}

export function installArchive(FS: PyodideAPI["FS"], archive: ArrayBuffer): void {
  installFiles(FS, unzipSync(new Uint8Array(archive)));
}
