// The bundler plugin that compiles the guides and the glossary, so the page needs no parser.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "esbuild";
import type { Guide } from "../../guide/types.ts";
import { type Glossary, parseGlossary } from "./glossary.ts";
import { parseGuide } from "./parse.ts";

const LESSON_DIRECTORY = "py/smallworlds/lessons";
/** Bundled with the page, because a first visit opens it. */
const EAGER_GUIDE = "globe";

export const readGlossary = (): Glossary =>
  parseGlossary(readFileSync(`${LESSON_DIRECTORY}/glossary.md`, "utf8"));

export function readGuides(glossary: Glossary): Record<string, Guide> {
  const guides: Record<string, Guide> = {};
  for (const lesson of readdirSync(LESSON_DIRECTORY).sort()) {
    const path = `${LESSON_DIRECTORY}/${lesson}/guide.md`;
    try {
      if (existsSync(path)) guides[lesson] = parseGuide(readFileSync(path, "utf8"), glossary);
    } catch (error) {
      throw new Error(`${path}: ${(error as Error).message}`);
    }
  }
  return guides;
}

function generateIndex(guides: Record<string, Guide>): string {
  const entries = Object.entries(guides).map(([lesson, guide]) => {
    const { minutes, summary, stepCount } = guide;
    const content =
      lesson === EAGER_GUIDE
        ? JSON.stringify(guide)
        : `() => import("guides:${lesson}").then((module) => module.default)`;
    return `"${lesson}": {...${JSON.stringify({ minutes, summary, stepCount })}, content: ${content}}`;
  });
  return `export default {${entries.join(",")}};`;
}

export const guidePlugin: Plugin = {
  name: "guides",
  setup(bundler) {
    const glossary = readGlossary();
    const guides = readGuides(glossary);
    bundler.onResolve({ filter: /^guides:/ }, ({ path }) => ({
      path: path.slice("guides:".length),
      namespace: "guides",
    }));
    bundler.onLoad({ filter: /./, namespace: "guides" }, ({ path }) => {
      if (path === "index") return { contents: generateIndex(guides) };
      const value = path === "glossary" ? glossary.entries : guides[path];
      return { contents: `export default ${JSON.stringify(value)};` };
    });
  },
};
