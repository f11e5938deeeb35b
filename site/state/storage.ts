// Web Storage, which may be full, denied, or shared with other sites on the same origin.
import { signal } from "@preact/signals";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { CACHE_NAME } from "../common/cacheName.ts";
import { isEmbed } from "./frame.ts";

const KEY_PREFIX = `${CACHE_NAME}:`;
/** Longer JSON is stored compressed, so that the 5 MB quota holds several times as much. */
export const COMPRESSION_THRESHOLD = 100_000;
const COMPRESSED_PREFIX = "deflate:";

export class StorageArea {
  /** Values that the browser refused. They stay readable until the document is closed. */
  private readonly unsavedValues = new Map<string, string>();
  readonly unsavedKeys = signal<string[]>([]);

  constructor(private readonly areaName: "localStorage" | "sessionStorage") {}

  private tryAccess<T>(operation: (storage: Storage) => T): T | undefined {
    try {
      return isEmbed ? undefined : operation(globalThis[this.areaName]);
    } catch {
      return undefined;
    }
  }

  private setUnsavedValue(key: string, value: string | undefined): void {
    if (value !== undefined) this.unsavedValues.set(key, value);
    else if (!this.unsavedValues.delete(key)) return;
    this.unsavedKeys.value = [...this.unsavedValues.keys()];
  }

  get(key: string): string | undefined {
    const read = (storage: Storage) => storage.getItem(KEY_PREFIX + key) ?? undefined;
    return this.unsavedValues.get(key) ?? this.tryAccess(read);
  }

  /** Returns whether the browser stored `value`. */
  set(key: string, value: string): boolean {
    const isStored = this.tryAccess((storage) => storage.setItem(KEY_PREFIX + key, value) ?? true);
    this.setUnsavedValue(key, isStored ? undefined : value);
    return isStored ?? false;
  }

  remove(key: string): void {
    this.tryAccess((storage) => storage.removeItem(KEY_PREFIX + key));
    this.setUnsavedValue(key, undefined);
  }

  /** The keys that start with `prefix`, sorted. */
  listKeys(prefix: string): string[] {
    const storedKeys = (this.tryAccess(Object.keys) ?? [])
      .filter((key) => key.startsWith(KEY_PREFIX))
      .map((key) => key.slice(KEY_PREFIX.length));
    const keys = new Set([...storedKeys, ...this.unsavedValues.keys()]);
    return [...keys].filter((key) => key.startsWith(prefix)).sort();
  }

  /** Frees the quota that `key` uses, and keeps its value readable in this document. */
  moveToMemory(key: string): void {
    const value = this.get(key);
    this.remove(key);
    this.setUnsavedValue(key, value);
  }

  retryUnsavedWrites(): void {
    for (const [key, value] of [...this.unsavedValues]) this.set(key, value);
  }
}

export const deviceStorage = new StorageArea("localStorage");
export const tabStorage = new StorageArea("sessionStorage");

export function encodeStoredJson(value: unknown): string {
  const json = JSON.stringify(value);
  if (json.length <= COMPRESSION_THRESHOLD) return json;
  return COMPRESSED_PREFIX + strFromU8(deflateSync(strToU8(json), { level: 1 }), true);
}

export const isCompressed = (text: string): boolean => text.startsWith(COMPRESSED_PREFIX);

/** Returns undefined if `text` is missing or corrupt. */
export function decodeStoredJson(text: string | undefined): unknown {
  if (text === undefined) return undefined;
  try {
    if (!isCompressed(text)) return JSON.parse(text);
    return JSON.parse(strFromU8(inflateSync(strToU8(text.slice(COMPRESSED_PREFIX.length), true))));
  } catch {
    return undefined;
  }
}
