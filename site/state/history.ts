// A bounded log of replaced records. Each entry has its own key, so tabs never overwrite each other.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { isDeepEqual } from "./json.ts";
import { decodeStoredJson, deviceStorage, encodeStoredJson } from "./storage.ts";

export const HISTORY_PREFIX = "history:";
/** Pinned entries are the only copy of migrated work, so they are never evicted. */
const PINNED_SUFFIX = ":pinned";
const MAX_ENTRY_COUNT = 200;
const MAX_TOTAL_LENGTH = 1_500_000;

/** A record's value as it is stored. `description` lets it be listed without loading its module. */
export const envelopeSchema = v.object({
  version: v.number(),
  description: v.optional(v.string(), ""),
  value: v.unknown(),
});
export type Envelope = v.InferOutput<typeof envelopeSchema>;
export type EnvelopesByKey = Record<string, Envelope>;

const entrySchema = v.object({
  saved: v.number(),
  reason: v.string(),
  records: v.record(v.string(), envelopeSchema),
});
export type HistoryEntry = v.InferOutput<typeof entrySchema> & { key: string };

/** Incremented whenever an entry is added or removed, in any tab. */
export const historyRevision = signal(0);

export function notifyHistoryChanged(): void {
  historyRevision.value = historyRevision.peek() + 1;
}

let lastKeyTime = 0;

/** Keys sort by creation time. */
export function createHistoryKey(): string {
  lastKeyTime = Math.max(lastKeyTime + 1, Date.now());
  return `${HISTORY_PREFIX}${lastKeyTime.toString(36)}${Math.random().toString(36).slice(2, 6)}`;
}

export function readHistoryEntry(key: string): HistoryEntry | undefined {
  const result = v.safeParse(entrySchema, decodeStoredJson(deviceStorage.get(key)));
  return result.success ? { ...result.output, key } : undefined;
}

/** Newest first. */
export const listHistoryEntries = (): HistoryEntry[] =>
  deviceStorage
    .listKeys(HISTORY_PREFIX)
    .flatMap((key) => readHistoryEntry(key) ?? [])
    .sort((left, right) => right.saved - left.saved || (right.key > left.key ? 1 : -1));

const listEvictableKeys = (): string[] =>
  deviceStorage.listKeys(HISTORY_PREFIX).filter((key) => !key.endsWith(PINNED_SUFFIX));

export function deleteHistoryEntry(key: string): void {
  deviceStorage.remove(key);
  deviceStorage.retryUnsavedWrites();
  notifyHistoryChanged();
}

/** Stores `text`, evicting the oldest entries only if that makes it fit. Returns whether it did. */
export function writeWithEviction(key: string, text: string): boolean {
  if (deviceStorage.set(key, text)) return true;
  const evictedEntries = new Map<string, string>();
  for (const entryKey of listEvictableKeys().filter((other) => other !== key)) {
    evictedEntries.set(entryKey, deviceStorage.get(entryKey) ?? "");
    deviceStorage.remove(entryKey);
    if (deviceStorage.set(key, text)) {
      notifyHistoryChanged();
      return true;
    }
  }
  for (const [entryKey, entryText] of evictedEntries) deviceStorage.set(entryKey, entryText);
  return false;
}

function enforceHistoryLimits(): void {
  let totalLength = 0;
  for (const [index, key] of listEvictableKeys().reverse().entries()) {
    // The newest entry is exempt, so that one large entry does not evict all of the others.
    const length = index === 0 ? 0 : (deviceStorage.get(key)?.length ?? 0);
    if (index >= MAX_ENTRY_COUNT || totalLength + length > MAX_TOTAL_LENGTH)
      deviceStorage.remove(key);
    else totalLength += length;
  }
}

interface EntryOptions {
  /** Overwrites the entry with this key. */
  key?: string;
  isPinned?: boolean;
  saved?: number;
}

/** `reason` is shown to the student, for example "Replaced by a file". */
export function addHistoryEntry(
  reason: string,
  records: EnvelopesByKey,
  { key = createHistoryKey(), isPinned = false, saved = Date.now() }: EntryOptions = {},
): void {
  const newestKey = listEvictableKeys().at(-1);
  if (newestKey && isDeepEqual(readHistoryEntry(newestKey)?.records, records) && !isPinned)
    deviceStorage.remove(newestKey);
  const text = encodeStoredJson({ saved, reason, records });
  writeWithEviction(isPinned ? key + PINNED_SUFFIX : key, text);
  enforceHistoryLimits();
  notifyHistoryChanged();
}
