// The link codec: JSON, through zlib, in base64url. The URL fragment is never sent to a server.
import { strFromU8, strToU8, Unzlib, zlibSync } from "fflate";
import { decodeBase64 } from "../common/base64.ts";
import { FORMAT_VERSION } from "./schema.ts";

export const MAX_LINK_LENGTH = 100_000;
const MAX_DECOMPRESSED_BYTES = 5_000_000;
const INPUT_CHUNK_BYTES = 1024;

export class LinkError extends Error {
  constructor(readonly code: "newer" | "corrupt") {
    super(code === "newer" ? "link version is not supported" : "link payload is invalid");
  }
}

/** The sentence to show for any error that opening a link threw. */
export const describeLinkError = (error: unknown): string =>
  error instanceof Error && "code" in error && error.code === "newer"
    ? "That link is from a newer Small Worlds, so it was not opened. Reload to update."
    : "That link is damaged or cut short, so it was not opened. Your own work is unchanged.";

/** Returns `PARAMETER=PAYLOAD&v=VERSION`. */
export function encodeLinkQuery(parameter: string, value: unknown, version = 1): string {
  const compressed = zlibSync(strToU8(JSON.stringify(value)), { level: 6 });
  const payload = btoa(strFromU8(compressed, true)).replace(/=+$/, "");
  // The version is last, so a truncated link lacks it, and no link ends in punctuation.
  return `${parameter}=${payload.replaceAll("+", "-").replaceAll("/", "_")}&v=${version}`;
}

/** Streams the input, so that it stops as soon as the output exceeds MAX_DECOMPRESSED_BYTES. */
function decompressPayload(compressed: Uint8Array): Uint8Array {
  const output = new Uint8Array(MAX_DECOMPRESSED_BYTES);
  let length = 0;
  const stream = new Unzlib((chunk) => {
    output.set(chunk, length);
    length += chunk.length;
  });
  for (let start = 0; start < compressed.length; start += INPUT_CHUNK_BYTES) {
    const end = start + INPUT_CHUNK_BYTES;
    stream.push(compressed.subarray(start, end), end >= compressed.length);
  }
  return output.subarray(0, length);
}

/** The inverse of `encodeLinkQuery`, for versions 1 to `maxVersion`. Throws LinkError. */
export function decodeLinkQuery(
  query: URLSearchParams,
  parameter: string,
  maxVersion = 1,
): unknown {
  const [payload, version] = [query.get(parameter) ?? "", Number(query.get("v"))];
  if (version > maxVersion) throw new LinkError("newer");
  if (!Number.isInteger(version) || version < 1 || payload.length > MAX_LINK_LENGTH)
    throw new LinkError("corrupt");
  try {
    const compressed = decodeBase64(payload.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = decompressPayload(compressed);
    // fflate writes zlib's checksum but does not verify it.
    const getChecksum = (stream: Uint8Array) => stream.slice(-4).join();
    if (getChecksum(zlibSync(bytes, { level: 0 })) === getChecksum(compressed))
      return JSON.parse(strFromU8(bytes));
  } catch {
    // Reported below, like a checksum mismatch.
  }
  throw new LinkError("corrupt");
}

export const encodeLinkState = (slices: object): string =>
  encodeLinkQuery("s", slices, FORMAT_VERSION);

export const decodeLinkState = (query: URLSearchParams): unknown =>
  decodeLinkQuery(query, "s", FORMAT_VERSION);

export const createLessonUrl = (route: string, query: string): string =>
  `${location.href.replace(/#.*/s, "")}#/${route}${query && `?${query}`}`;
