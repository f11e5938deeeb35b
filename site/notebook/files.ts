// The data files of a notebook, stored compressed.
import { strFromU8, unzlibSync, zlibSync } from "fflate";
import { decodeBase64 } from "../common/base64.ts";
import type { NotebookFile } from "./model.ts";

export const MAX_FILE_BYTES = 5_000_000;

export function encodeFile(name: string, bytes: Uint8Array): NotebookFile {
  return { name, size: bytes.length, content: btoa(strFromU8(zlibSync(bytes), true)) };
}

/** The fixed output buffer bounds the memory that a file from a link can take. */
export function decodeFile({ content }: NotebookFile): Uint8Array<ArrayBuffer> {
  return unzlibSync(decodeBase64(content), { out: new Uint8Array(MAX_FILE_BYTES) }).slice();
}

export function formatSize(byteCount: number): string {
  if (byteCount < 1e6) return `${Math.ceil(byteCount / 1e3)} kB`;
  return `${(byteCount / 1e6).toFixed(1)} MB`;
}

/** A cell that reads the file. A JSON string is also a Python string literal. */
export function writeReadingCode(name: string): string {
  return `import csv

with open(${JSON.stringify(name)}, encoding="utf-8-sig", newline="") as file:
    rows = list(csv.DictReader(file))

print(len(rows), "rows")
rows[:3]`;
}
