// Turn esbuild's code-split ES modules into classic scripts. Browsers load no module from a file on
// disk, and a module cannot import from an inline script, so site/runtime/chunks.ts loads these.
import { basename, relative } from "node:path";
import { type Metafile, type OutputFile, transform } from "esbuild";

const CHUNK_SPECIFIER = /(import\()?"\.\/([\w.-]+\.js)"\)?/g;

export interface LinkedChunks {
  /** The entry point with its static imports, to inline in the page. */
  inlineScript: string;
  /** Everything else, by part name. */
  lazyScripts: Map<string, string>;
}

/** "site/lessons/die/index.tsx" gives "lessons.die.js". A shared chunk keeps esbuild's name. */
function getChunkName(fileName: string, entryPoint: string | undefined): string {
  if (!entryPoint) return fileName;
  const stem = entryPoint.replace(/^(site|py\/smallworlds)\/|(\/index)?\.\w+$/g, "");
  return `${stem.replace(/[^\w]+/g, ".")}.js`;
}

export async function linkChunks(
  entryPoint: string,
  outputFiles: OutputFile[],
  metafile: Metafile,
  target: string[],
): Promise<LinkedChunks> {
  const chunks = new Map(
    outputFiles
      .filter(({ path }) => path.endsWith(".js"))
      .map(({ path, text }) => {
        const output = metafile.outputs[relative(".", path).replaceAll("\\", "/")];
        const imports = (output?.imports ?? [])
          .filter(({ kind }) => kind === "import-statement")
          .map((dependency) => basename(dependency.path));
        const name = getChunkName(basename(path), output?.entryPoint);
        return [basename(path), { name, text, imports }];
      }),
  );
  const entryName = getChunkName("", entryPoint);
  const entryFile = [...chunks].find(([, { name }]) => name === entryName)?.[0] ?? "";

  function listDependencies(fileName: string): string[] {
    const fileNames = new Set([fileName]);
    for (const current of fileNames)
      for (const dependency of chunks.get(current)?.imports ?? []) fileNames.add(dependency);
    return [...fileNames].map((current) => chunks.get(current)?.name ?? current);
  }
  const inlineNames = listDependencies(entryFile);

  function rewriteSpecifier(match: string, dynamic: string | undefined, fileName: string): string {
    const name = chunks.get(fileName)?.name;
    if (!name) return match;
    if (!dynamic) return match.replace(`./${fileName}`, name);
    const lazyNames = listDependencies(fileName).filter((other) => !inlineNames.includes(other));
    const load = `chunkRegistry.load(${JSON.stringify(lazyNames)})`;
    return `${load}.then(() => chunkRegistry.require("${name}"))`;
  }

  const scripts = new Map<string, string>();
  for (const { name, text } of chunks.values()) {
    const source = text.replace(CHUNK_SPECIFIER, rewriteSpecifier);
    const { code } = await transform(source, { format: "cjs", minify: true, target });
    scripts.set(name, `chunkRegistry.factories["${name}"]=(module,require)=>{${code}};`);
  }
  const inlineScripts = inlineNames.map((name) => scripts.get(name));
  return {
    inlineScript: `${inlineScripts.join("")}chunkRegistry.require("${entryName}");`,
    lazyScripts: new Map([...scripts].filter(([name]) => !inlineNames.includes(name))),
  };
}
