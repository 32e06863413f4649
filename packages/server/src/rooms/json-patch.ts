import { isRecord } from "@boxman/engine";
import { appendToJSONPointer, type JSONPatchOperation } from "immutable-json-patch";

/** A JSON Patch (RFC 6902). */
export type Patch = JSONPatchOperation[];

const NEEDS_ESCAPING = /[~/]/;

/**
 * Returns the patch that turns one JSON value into another. It runs several times for every move. It is written here
 * because the libraries' versions copy or walk the parts that both values share, and patch a list of recent rolls
 * item by item when it has only moved on by one.
 */
export function diff(before: unknown, after: unknown, path = "", patch: Patch = []): Patch {
  if (before === after) return patch;
  if (Array.isArray(before) && Array.isArray(after)) diffLists(before, after, path, patch);
  else if (!diffFields(before, after, path, patch)) patch.push({ op: "replace", path, value: after });
  return patch;
}

/**
 * Patches an object field by field, or returns false if it must be replaced whole. An object whose fields have changed
 * is replaced, to keep their order, which a product's hook could read. So is one with a field called `constructor` or
 * `__proto__`, because libraries do not patch inside one.
 */
function diffFields(before: unknown, after: unknown, path: string, patch: Patch): boolean {
  if (!isRecord(before) || !isRecord(after) || Array.isArray(before) || Array.isArray(after)) return false;
  const keys = Object.keys(before);
  const start = patch.length;
  let at = 0;
  for (const key in after) {
    const was = before[key];
    const now = after[key];
    if (
      key !== keys[at++] ||
      (was === undefined) !== (now === undefined) ||
      key === "constructor" ||
      key === "__proto__"
    ) {
      at = -1;
      break;
    }
    if (was !== now)
      diff(was, now, NEEDS_ESCAPING.test(key) ? appendToJSONPointer(path, key) : `${path}/${key}`, patch);
  }
  if (at === keys.length) return true;
  patch.length = start;
  return false;
}

function diffLists(before: readonly unknown[], after: readonly unknown[], path: string, patch: Patch): void {
  const last = after.length - 1;
  if (before.length !== after.length) {
    spliceList(before, after, path, patch);
  } else if (last > 2 && before[1] === after[0] && after.every((item, at) => at === last || item === before[at + 1])) {
    patch.push({ op: "remove", path: `${path}/0` }, { op: "add", path: `${path}/-`, value: after[last] });
  } else {
    const start = patch.length;
    for (let at = 0; at <= last; at++)
      if (before[at] !== after[at]) diff(before[at], after[at], `${path}/${at}`, patch);
    // A shuffled shoe is far shorter written out than patched card by card.
    if (patch.length - start > after.length / 2 && !isRecord(after[0])) {
      patch.splice(start, patch.length, { op: "replace", path, value: after });
    }
  }
}

/** Keeps the items that both lists begin and end with, and replaces the ones between. */
function spliceList(before: readonly unknown[], after: readonly unknown[], path: string, patch: Patch): void {
  const shorter = Math.min(before.length, after.length);
  const isSame = (at: number): boolean => diff(before.at(at), after.at(at)).length === 0;
  let head = 0;
  while (head < shorter && isSame(head)) head++;
  let tail = 0;
  while (head + tail < shorter && isSame(-1 - tail)) tail++;
  if (head + tail === 0) {
    patch.push({ op: "replace", path, value: after });
    return;
  }
  for (let at = head; at < before.length - tail; at++) patch.push({ op: "remove", path: `${path}/${head}` });
  for (let at = head; at < after.length - tail; at++)
    patch.push({ op: "add", path: `${path}/${at}`, value: after[at] });
}
