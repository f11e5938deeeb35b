// Compile the page, its chunks, its style sheet and its workers into the directory in argv.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import temml from "temml";
import palette from "../../py/smallworlds/figures/palette.json";
import { linkChunks } from "./chunks.ts";
import { guidePlugin } from "./guides/plugin.ts";

// The oldest browsers that run Pyodide. docs/hosting.md states them.
const TARGET_BROWSERS = ["chrome112", "edge112", "firefox112", "safari16.4", "ios16.4"];
const ENTRY_POINT = "site/main.tsx";

const outputDirectory = process.argv[2] ?? "";
const sharedOptions = {
  bundle: true,
  minify: true,
  target: TARGET_BROWSERS,
  outdir: outputDirectory,
  logLevel: "error",
} satisfies BuildOptions;

const formulaPlugin: Plugin = {
  name: "formulas",
  setup: (bundler) =>
    bundler.onLoad({ filter: /formulas\.json$/ }, ({ path }) => {
      const formulas: unknown = JSON.parse(readFileSync(path, "utf8"), (_, tex: unknown) =>
        typeof tex === "string"
          ? temml
              .renderToString(`\\displaystyle ${tex}`, { throwOnError: true, wrap: "none" })
              .replace(/<mtext[^>]*>@(\w+)/g, '<mtext data-slot="$1">')
          : tex,
      );
      return { contents: JSON.stringify(formulas), loader: "json" };
    }),
};

async function compileToText(entryPoint: string): Promise<string> {
  const { outputFiles } = await build({
    ...sharedOptions,
    entryPoints: [entryPoint],
    loader: { ".woff2": "dataurl" },
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

/** A style sheet that a module imports travels in that module's chunk. */
const stylePlugin: Plugin = {
  name: "styles",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const properties = JSON.stringify({ textContent: await compileToText(path) });
      const element = `Object.assign(document.createElement("style"), ${properties})`;
      return { contents: `document.head.append(${element})`, loader: "js" };
    }),
};

/** An imported .wasm file becomes an on-demand part, and the import gives the part's name. */
const assetPlugin: Plugin = {
  name: "assets",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.wasm$/ }, ({ path }) => {
      writeFileSync(join(outputDirectory, "parts", basename(path)), readFileSync(path));
      return { contents: basename(path), loader: "text" };
    }),
};

async function compilePage(): Promise<void> {
  const { outputFiles, metafile } = await build({
    ...sharedOptions,
    entryPoints: [ENTRY_POINT],
    plugins: [guidePlugin, formulaPlugin, stylePlugin, assetPlugin],
    loader: { ".md": "text" },
    format: "esm",
    splitting: true,
    chunkNames: "[hash]",
    metafile: true,
    write: false,
  });
  const chunks = await linkChunks(ENTRY_POINT, outputFiles, metafile, TARGET_BROWSERS);
  const registry = await compileToText("site/runtime/chunkRegistry.ts");
  writeFileSync(join(outputDirectory, "main.js"), registry + chunks.inlineScript);
  for (const [name, script] of chunks.lazyScripts)
    writeFileSync(join(outputDirectory, "parts", name), script);
}

async function compileStyleSheet(): Promise<void> {
  const formatVariables = (colours: Record<string, string>) =>
    Object.entries(colours)
      .map(([name, colour]) => `--${name}:${colour}`)
      .join(";");
  const themes = `:root{${formatVariables(palette.light)}}
@media screen{:root[data-theme=dark]{color-scheme:dark;${formatVariables(palette.dark)}}}`;
  const styles = await compileToText("site/styles/index.css");
  writeFileSync(join(outputDirectory, "main.css"), themes + styles);
}

rmSync(outputDirectory, { recursive: true, force: true });
mkdirSync(join(outputDirectory, "parts"), { recursive: true });
await Promise.all([
  compilePage(),
  compileStyleSheet(),
  build({
    ...sharedOptions,
    entryPoints: {
      worker: "site/runtime/worker.ts",
      "notebook-worker": "site/notebook/sandbox/worker.ts",
    },
    external: ["node:*", "ws"],
    define: { "import.meta.url": "location.href", "globalThis.importScripts": "undefined" },
  }),
  build({
    ...sharedOptions,
    entryPoints: {
      "service-worker": "site/offline/worker/index.ts",
      // As a part, it has its hash in the page's Content Security Policy, which the frame inherits.
      "parts/notebook-frame": "site/notebook/sandbox/frame.ts",
    },
  }),
]);
