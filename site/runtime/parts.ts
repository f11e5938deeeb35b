// Load the release's gzipped parts from memory, the single file, Cache Storage or the network.
import { signal } from "@preact/signals";
import { decodeBase64 } from "../common/base64.ts";
import { CACHE_NAME } from "../common/cacheName.ts";
import { type PartFile, release } from "./release.ts";

const STALL_TIMEOUT_MS = 20_000;
// Each repaint of the progress bar takes CPU time from Python's start-up.
const PROGRESS_STEP_BYTES = 300_000;

type Bytes = Uint8Array<ArrayBuffer>;
type ProgressListener = (byteCount: number) => void;

/** The server no longer has the part, which means that it holds a newer release than this tab. */
export class MissingPartError extends Error {}

// With these, a restart needs no network and a retry fetches only what is missing.
const compressedParts = new Map<string, Bytes[]>();
const receivedByPart = new Map<string, number>();

export const totalByteCount = release.parts
  .filter((part) => part.kind === "runtime")
  .reduce((sum, part) => sum + part.size, 0);
/** How much of `totalByteCount` has arrived. */
export const receivedByteCount = signal(0);

function recordProgress(part: PartFile, byteCount: number): void {
  if (part.kind !== "runtime") return;
  receivedByPart.set(part.name, byteCount);
  const total = [...receivedByPart.values()].reduce((sum, count) => sum + count);
  if (byteCount === part.size || Math.abs(total - receivedByteCount.peek()) > PROGRESS_STEP_BYTES)
    receivedByteCount.value = total;
}

function createStream(chunks: Bytes[]): ReadableStream<Bytes> {
  return new ReadableStream({
    start(controller) {
      for (const chunk of chunks) controller.enqueue(chunk);
      controller.close();
    },
  });
}

/** Rejects if `chunks` are truncated or corrupt, which gzip's checksum detects. */
export function decompressChunks(chunks: Bytes[]): Promise<ArrayBuffer> {
  const stream = createStream(chunks).pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

/** Read a part of the single file. It is complete once the parser has reached its next sibling. */
export async function readEmbeddedPart(name: string): Promise<Bytes[]> {
  const findElement = () => document.getElementById(`part-${name}`);
  while (document.readyState === "loading" && !findElement()?.nextSibling) {
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  return [decodeBase64(findElement()?.textContent ?? "")];
}

async function downloadPart(
  part: PartFile,
  cache: RequestCache,
  onProgress: ProgressListener,
): Promise<Bytes[]> {
  const controller = new AbortController();
  const startTimer = () => setTimeout(() => controller.abort(), STALL_TIMEOUT_MS);
  let [timer, byteCount] = [startTimer(), 0];
  try {
    const response = await fetch(part.url, { cache, signal: controller.signal });
    if (response.status === 404) throw new MissingPartError(`${part.url} was not found`);
    if (!response.ok || !response.body) throw new Error(`${part.url}: status ${response.status}`);
    const [reader, chunks] = [response.body.getReader(), [] as Bytes[]];
    for (let result = await reader.read(); !result.done; result = await reader.read()) {
      clearTimeout(timer);
      timer = startTimer();
      chunks.push(result.value);
      byteCount += result.value.length;
      onProgress(byteCount);
    }
    return chunks;
  } finally {
    clearTimeout(timer);
  }
}

/** Resolves to undefined where Cache Storage is unavailable: over plain http, or when denied. */
async function withCache<T>(action: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  try {
    return await action(await caches.open(CACHE_NAME));
  } catch {
    return undefined;
  }
}

const readCachedPart = (part: PartFile) =>
  withCache(async (cache) => {
    const bytes = await (await cache.match(part.url))?.arrayBuffer();
    return bytes && [new Uint8Array(bytes)];
  });

export function getPartFile(name: string): PartFile {
  const part = release.parts.find((candidate) => candidate.name === name);
  if (!part) throw new Error(`The release has no part with name=${name}`);
  return part;
}

/** Whether `loadPart(name)` can succeed without the network. */
export async function isPartCached(name: string): Promise<boolean> {
  const part = getPartFile(name);
  if (release.embedded) return part.kind !== "optional";
  return compressedParts.has(name) || isPartStored(name);
}

/** Whether the part is in Cache Storage, and so will survive a reload. */
export async function isPartStored(name: string): Promise<boolean> {
  return !!(await withCache((cache) => cache.match(getPartFile(name).url)));
}

/** Resolves to the part's decompressed bytes. `onProgress` receives its compressed bytes so far. */
export async function loadPart(name: string, onProgress?: ProgressListener): Promise<ArrayBuffer> {
  const part = getPartFile(name);
  const reportProgress = (byteCount: number) => {
    recordProgress(part, byteCount);
    onProgress?.(byteCount);
  };
  const decompress = async (chunks: Bytes[] | undefined) => {
    const bytes = chunks && (await decompressChunks(chunks).catch(() => undefined));
    reportProgress(bytes ? part.size : 0);
    if (chunks && bytes) compressedParts.set(name, chunks);
    return bytes;
  };
  const localChunks =
    compressedParts.get(name) ??
    (await (release.embedded ? readEmbeddedPart(name) : readCachedPart(part)));
  const localBytes = await decompress(localChunks);
  if (localBytes) return localBytes;
  if (!release.embedded) {
    if (localChunks) await withCache((cache) => cache.delete(part.url));
    // The second attempt bypasses the HTTP cache, which may hold the corrupt copy.
    for (const cacheMode of ["default", "reload"] as const) {
      const chunks = await downloadPart(part, cacheMode, reportProgress);
      const bytes = await decompress(chunks);
      if (!bytes) continue;
      const write = withCache((cache) => cache.put(part.url, new Response(createStream(chunks))));
      // The service worker does not precache these, so callers check `isPartStored` afterwards.
      if (part.kind === "optional") await write;
      return bytes;
    }
  }
  throw new Error(`The part with name=${name} is corrupt`);
}
