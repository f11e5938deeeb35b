// Download the notebook's Python on demand, and report its size and progress.
import { computed, signal } from "@preact/signals";
import { getPartFile, isPartCached, isPartStored, loadPart } from "../runtime/parts.ts";
import { LIBRARIES } from "./sandbox/protocol.ts";
import type { AssetName } from "./sandbox/Sandbox.ts";
import { canSuspendPython } from "./sandbox/suspension.ts";

// Where an import cannot wait for a download, the first run needs every library.
const CORE_ASSETS: AssetName[] = [
  "worker",
  "python",
  "smallworlds",
  ...(canSuspendPython() ? (["numpy"] as const) : LIBRARIES),
];
const OPTIONAL_ASSETS = [...new Set([...CORE_ASSETS, ...LIBRARIES])];

function getPartName(name: AssetName): string {
  if (name === "frame") return "notebook-frame.js";
  // The course's own interpreter binary is untrimmed, so the notebook shares it.
  return name === "wasm" ? name : `notebook-${name}`;
}

const getTotalSize = (names: readonly AssetName[]) =>
  names.reduce((sum, name) => sum + getPartFile(getPartName(name)).size, 0);

export const TOTAL_BYTE_COUNT = getTotalSize(OPTIONAL_ASSETS);

/** Bytes received, for each asset of the downloads in progress. */
const receivedByAsset = signal(new Map<AssetName, number>());
const pendingLoads = new Map<AssetName, Promise<ArrayBuffer>>();

export const downloadProgress = computed(() => {
  const names = [...receivedByAsset.value.keys()];
  if (!names.length) return undefined;
  const library = LIBRARIES.find((name) => names.length === 1 && names[0] === name);
  return {
    label: library ?? "Python",
    received: [...receivedByAsset.value.values()].reduce((sum, count) => sum + count),
    total: getTotalSize(names),
  };
});

/** The size of the assets that are not on this device. Undefined until it is known. */
export const missingByteCount = signal<number | undefined>(undefined);

/** The part of that which a first run needs. */
export const missingCoreByteCount = signal(0);

async function listMissingAssets(
  names: AssetName[],
  isPresent: (partName: string) => Promise<boolean>,
): Promise<AssetName[]> {
  const present = await Promise.all(names.map((name) => isPresent(getPartName(name))));
  return names.filter((_, index) => !present[index]);
}

let refreshCount = 0;

export async function refreshMissingByteCount(): Promise<void> {
  const refreshIndex = ++refreshCount;
  const missing = await listMissingAssets(OPTIONAL_ASSETS, isPartStored);
  const missingCore = await listMissingAssets(CORE_ASSETS, isPartCached);
  // An earlier call can finish after a later one.
  if (refreshIndex !== refreshCount) return;
  missingByteCount.value = getTotalSize(missing);
  missingCoreByteCount.value = getTotalSize(missingCore);
}

function recordProgress(name: AssetName, byteCount: number): void {
  receivedByAsset.value = new Map(receivedByAsset.peek()).set(name, byteCount);
}

async function downloadAsset(name: AssetName): Promise<ArrayBuffer> {
  recordProgress(name, 0);
  try {
    return await loadPart(getPartName(name), (byteCount) => recordProgress(name, byteCount));
  } finally {
    pendingLoads.delete(name);
    if (!pendingLoads.size) receivedByAsset.value = new Map();
    void refreshMissingByteCount();
  }
}

export async function loadAsset(name: AssetName): Promise<ArrayBuffer> {
  const partName = getPartName(name);
  if (await isPartCached(partName)) return loadPart(partName);
  const pending = pendingLoads.get(name);
  // The first caller transfers its buffer to a worker, so a second needs its own copy.
  if (pending) return pending.then(() => loadPart(partName));
  const download = downloadAsset(name);
  pendingLoads.set(name, download);
  return download;
}

/** Put every asset in the offline cache. Resolves to false if the browser did not store them. */
export async function downloadAllAssets(): Promise<boolean> {
  const missing = await listMissingAssets(OPTIONAL_ASSETS, isPartStored);
  await Promise.all(missing.map(async (name) => void (await loadAsset(name))));
  return (await listMissingAssets(missing, isPartStored)).length === 0;
}
