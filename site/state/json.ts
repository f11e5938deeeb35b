// Comparison and three-way merge of JSON values.

export type JsonObject = Record<string, unknown>;

export const isJsonObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function isDeepEqual(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (Array.isArray(left) && Array.isArray(right))
    return left.length === right.length && left.every((item, i) => isDeepEqual(item, right[i]));
  if (!isJsonObject(left) || !isJsonObject(right)) return false;
  return Object.keys({ ...left, ...right }).every((key) => isDeepEqual(left[key], right[key]));
}

/**
 * Applies the changes from `base` to `local` onto `remote`, key by key. Where both changed one
 * value, `local` takes precedence and `onConflict` is called. Keys that only `remote` has are kept.
 */
export function mergeChanges(
  base: unknown,
  local: unknown,
  remote: unknown,
  onConflict: () => void,
): unknown {
  if (isJsonObject(local) && isJsonObject(remote)) {
    const baseObject = isJsonObject(base) ? base : {};
    const entries = Object.keys({ ...remote, ...local }).map((key) => [
      key,
      mergeChanges(baseObject[key], local[key], remote[key], onConflict),
    ]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }
  if (isDeepEqual(base, local)) return remote;
  if (remote !== undefined && !isDeepEqual(base, remote) && !isDeepEqual(local, remote))
    onConflict();
  return local;
}

/** `value`, plus the keys of `raw` that validation removed when it produced `parsed`. */
export function copyUnknownKeys(value: unknown, parsed: unknown, raw: unknown): unknown {
  if (!isJsonObject(value) || !isJsonObject(parsed) || !isJsonObject(raw)) return value;
  const unknownEntries = Object.entries(raw).filter(([key]) => !Object.hasOwn(parsed, key));
  const entries = Object.keys(value).map((key) => [
    key,
    copyUnknownKeys(value[key], parsed[key], raw[key]),
  ]);
  return Object.fromEntries([...unknownEntries, ...entries]);
}
