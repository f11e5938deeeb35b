// What is being imported, and the copy that lets the student reopen it.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { createTableSpecSchema, type TableSpec } from "../../generated/schemas.ts";
import type { Reply } from "../../runtime/client.ts";
import type { OperationResponse } from "../../runtime/protocol.ts";
import { runFileOperation, runOperation } from "../../runtime/tasks.ts";
import { defineRecord } from "../../state/records.ts";

export type Preview = OperationResponse<"reading.preview_import">;
export type ImportedData = NonNullable<Preview["data"]>;

/** What a lesson can take. */
export interface ImportTarget {
  /** Identifies the lesson's last import. */
  id: string;
  /** Omit it to accept every kind of value. */
  kind?: TableSpec["kind"];
  /** If it is set, the observations are returned one by one, and more are refused. */
  maxValues?: number;
  groups?: "optional" | "required";
  /** Whether the student must choose the category that is the success. */
  needsSuccess?: boolean;
}

export interface ImportSource {
  content: string | File;
  /** What the student has stated. Python infers the rest. */
  spec: TableSpec;
  /** The label of the category that the student chose as the success. */
  success?: string | undefined;
}

// Device storage is shared with the student's work, so a larger file is kept in memory only.
const MAX_STORED_BYTES = 400_000;

const storedImport = defineRecord("last-import", {
  schema: v.nullable(
    v.object({
      id: v.string(),
      fileName: v.nullable(v.string()),
      /** Typed text, or a file with one character for each byte. */
      content: v.string(),
      spec: createTableSpecSchema(),
      success: v.optional(v.string()),
    }),
  ),
  createDefault: () => null,
  scope: "device",
});
const importsById = signal<Record<string, ImportSource | undefined>>({});

export const createSource = (target: ImportTarget, content: string | File): ImportSource => ({
  content,
  spec: v.parse(createTableSpecSchema(), { kind: target.kind }),
});

export const getSourceName = ({ content }: Pick<ImportSource, "content">): string =>
  typeof content === "string" ? "Typed or pasted" : content.name;

export function requestPreview(
  target: ImportTarget,
  { content, spec }: ImportSource,
): Promise<Reply<Preview> | undefined> {
  const request = { spec, max_values: target.maxValues ?? 0 };
  return typeof content === "string"
    ? runOperation("Reading", "reading.preview_import", { ...request, text: content })
    : runFileOperation("reading.preview_import", request, content);
}

/** Copy the file: the browser's handle fails once the file on the disk has changed. */
export async function saveImport(
  id: string,
  { content, ...settings }: ImportSource,
): Promise<void> {
  const isText = typeof content === "string";
  const bytes = new Uint8Array(isText ? new ArrayBuffer(0) : await content.arrayBuffer());
  const copy = isText ? content : new File([bytes], content.name);
  importsById.value = { ...importsById.peek(), [id]: { content: copy, ...settings } };
  if ((isText ? content.length : bytes.length) > MAX_STORED_BYTES) return storedImport.set(null);
  const text = isText ? content : Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  storedImport.set({ id, fileName: isText ? null : content.name, content: text, ...settings });
}

export function getSavedImport(id: string): ImportSource | undefined {
  const stored = storedImport.value;
  if (importsById.value[id] || stored?.id !== id) return importsById.value[id];
  const { fileName, content, spec, success } = stored;
  if (fileName === null) return { content, spec, success };
  const bytes = Uint8Array.from(content, (character) => character.charCodeAt(0));
  return { content: new File([bytes], fileName), spec, success };
}

export function forgetImport(id: string): void {
  importsById.value = { ...importsById.peek(), [id]: undefined };
  if (storedImport.peek()?.id === id) storedImport.set(null);
}
