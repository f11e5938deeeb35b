// Load the chunks that `import()` asks for. site/tools/chunks.ts compiles it to a call of these.
import { loadPart } from "./parts.ts";
import { release } from "./release.ts";

const pendingChunks = new Map<string, Promise<void>>();

/** An inline script runs from disk and over plain http too, and the CSP verifies its hash. */
async function evaluateChunk(name: string): Promise<void> {
  const script = document.createElement("script");
  script.textContent = new TextDecoder().decode(await loadPart(name));
  document.head.append(script);
  script.remove();
  if (!chunkRegistry.factories[name]) throw new Error(`The chunk with name=${name} did not run`);
}

function loadChunk(name: string): Promise<void> {
  let promise = pendingChunks.get(name);
  if (!promise) {
    promise = evaluateChunk(name);
    pendingChunks.set(name, promise);
    promise.catch(() => pendingChunks.delete(name));
  }
  return promise;
}

chunkRegistry.load = (names) => Promise.all(names.map(loadChunk));

/** Afterwards every lesson opens at once, even if the server goes away or gets a new release. */
export async function prefetchChunks(): Promise<void> {
  const chunks = release.parts.filter(({ kind, name }) => kind === "page" && name.endsWith(".js"));
  await Promise.allSettled(chunks.map(({ name }) => loadChunk(name)));
}
