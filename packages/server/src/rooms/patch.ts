// Imported by the browser, so this file imports nothing.

/**
 * What turns one JSON value into another. `[value]` replaces it, `[]` removes it from its object, and an object
 * patches it key by key. An array's keys are its new indexes, or runs of them such as `3-9` that share one patch;
 * `-` lists the old indexes taken out, and `+` the new ones put in.
 */
export type Patch = readonly unknown[] | { readonly [key: string]: Patch };

type Changes = Readonly<Record<string, Patch>>;

/** Changes nothing in place, and keeps every part that the patch does not touch. */
export function applyPatch<T>(before: T, patch: Patch): T {
  if (Array.isArray(patch)) return patch[0];
  const changes = patch as Changes;
  return (Array.isArray(before) ? patchList(before, changes) : patchFields(before as object, changes)) as T;
}

function patchList(
  before: readonly unknown[],
  { "-": removed = [], "+": inserted = [], ...changes }: Changes,
): unknown[] {
  const after = before.filter((_, index) => !(removed as number[]).includes(index));
  for (const index of inserted as number[]) after.splice(index, 0, undefined);
  for (const [run, change] of Object.entries(changes)) {
    const [first = 0, last = first] = run.split("-").map(Number);
    for (let index = first; index <= last; index++) after[index] = applyPatch(after[index], change);
  }
  return after;
}

function patchFields(before: object, changes: Changes): object {
  const after = new Map(Object.entries(before));
  for (const [key, change] of Object.entries(changes)) {
    if (Array.isArray(change) && change.length === 0) after.delete(key);
    else after.set(key, applyPatch(after.get(key), change));
  }
  return Object.fromEntries(after);
}
