// Write the compiled guides and the glossary, as JSON, to the path in argv.
import { writeFileSync } from "node:fs";
import { readGlossary, readGuides } from "../../site/tools/guides/plugin.ts";

const glossary = readGlossary();
writeFileSync(
  process.argv[2] ?? "",
  JSON.stringify({ guides: readGuides(glossary), glossary: glossary.entries }),
);
