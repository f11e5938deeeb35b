// Connects the records to the browser: migration, other tabs, page lifecycle and storage policy.
import { computed, effect } from "@preact/signals";
import { isEmbed } from "./frame.ts";
import { migrateLegacyStorage } from "./migration.ts";
import { flushOverlayEdits } from "./overlay.ts";
import { flushRecords, RECORD_PREFIX, synchronizeRecords } from "./records.ts";
import { deviceStorage } from "./storage.ts";
import { editCount } from "./store.ts";

const PERSIST_REQUEST_KEY = "persist-requested";
const PERSIST_REQUEST_INTERVAL_MS = 7 * 24 * 3600 * 1000;

/** Whether some of the student's work exists only in this tab's memory. */
export const hasUnsavedWork = computed(
  () => !isEmbed && deviceStorage.unsavedKeys.value.some((key) => key.startsWith(RECORD_PREFIX)),
);

/** Asks the browser not to evict this site's storage. Firefox prompts, so it is rate limited. */
function requestPersistentStorage(): void {
  const lastRequestTime = Number(deviceStorage.get(PERSIST_REQUEST_KEY) ?? 0);
  if (Date.now() - lastRequestTime < PERSIST_REQUEST_INTERVAL_MS) return;
  deviceStorage.set(PERSIST_REQUEST_KEY, String(Date.now()));
  // `navigator.storage` is undefined over plain http. A refusal changes nothing.
  navigator.storage?.persist?.().catch(() => false);
}

function flushPendingWrites(): void {
  flushRecords();
  flushOverlayEdits();
}

export function startSaving(): void {
  if (isEmbed) return;
  migrateLegacyStorage();
  for (const type of ["storage", "pageshow", "focus"]) addEventListener(type, synchronizeRecords);
  for (const type of ["pagehide", "blur"]) addEventListener(type, flushPendingWrites);
  document.addEventListener("visibilitychange", flushPendingWrites);
  const hasEdits = computed(() => editCount.value > 0);
  effect(() => {
    if (hasEdits.value) requestPersistentStorage();
  });
}
