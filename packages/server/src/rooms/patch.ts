// Imported by the browser, so this file imports nothing.

/**
 * What turns one JSON value into another. `[value]` replaces it, `[]` removes it from its object, and an object
 * patches it key by key. An array's keys are its new indexes; `-` lists the old indexes taken out, and `+` the
 * new ones put in.
 */
export type Patch = readonly unknown[] | { readonly [key: string]: Patch };

type Fields = Readonly<Record<string, unknown>>;
type Changes = Record<string, Patch>;

const REMOVE: Patch = [];

/** Nothing, if they are equal. As in JSON, a field that is `undefined` is not there. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (!isContainer(before) || !isContainer(after)) return [after];
  if (Array.isArray(before)) return Array.isArray(after) ? diffLists(before, after) : [after];
  return Array.isArray(after) ? [after] : diffFields(before, after);
}

/** Changes nothing in place, and keeps every part that the patch does not touch. */
export function applyPatch<T>(before: T, patch: Patch): T {
  if (Array.isArray(patch)) return patch[0];
  if (Array.isArray(before)) {
    const { "-": removed = [], "+": inserted = [], ...changes } = patch as Changes;
    const after: unknown[] = before.filter((_, index) => !(removed as number[]).includes(index));
    for (const index of inserted as number[]) after.splice(index, 0, undefined);
    for (const [index, change] of Object.entries(changes))
      after[Number(index)] = applyPatch(after[Number(index)], change);
    return after as T;
  }
  const after: Record<string, unknown> = { ...(before as Fields) };
  for (const [key, change] of Object.entries(patch as Changes)) {
    if (change.length === 0) delete after[key];
    else after[key] = applyPatch(after[key], change);
  }
  return after as T;
}

function isContainer(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

function diffFields(before: Fields, after: Fields): Patch | undefined {
  let changes: Changes | undefined;
  let kept = 0;
  for (const key in after) {
    const now = after[key];
    if (now === undefined) continue;
    const was = before[key];
    if (was !== undefined) kept++;
    if (was === now) continue;
    const change = diff(was, now);
    if (!change) continue;
    // These two names would be misread by whoever applies the patch.
    if (key === "length" || key === "__proto__") return [after];
    changes ??= {};
    changes[key] = change;
  }
  for (const _ in before) kept--;
  if (kept === 0) return changes;
  for (const key in before) {
    if (after[key] !== undefined || before[key] === undefined) continue;
    changes ??= {};
    changes[key] = REMOVE;
  }
  return changes;
}

/** While the lengths differ, an item that is not like its counterpart is taken to have been put in or taken out. */
function diffLists(before: readonly unknown[], after: readonly unknown[]): Patch | undefined {
  let changes: Changes | undefined;
  let removed: number[] | undefined;
  let inserted: number[] | undefined;
  for (let from = 0, to = 0; from < before.length || to < after.length; ) {
    const was = before[from];
    const now = after[to];
    const surplus = after.length - to - (before.length - from);
    let change: Patch | undefined;
    if (surplus === 0 || (was !== undefined && alike(was, now))) {
      from++;
      if (was !== now) change = diff(was, now);
    } else if (surplus < 0) {
      removed ??= [];
      removed.push(from++);
      continue;
    } else {
      inserted ??= [];
      inserted.push(to);
      change = [now];
    }
    if (change) {
      changes ??= {};
      changes[to] = change;
    }
    to++;
  }
  if (removed) return { ...changes, "-": removed };
  return inserted ? { ...changes, "+": inserted } : changes;
}

/** A record's first field says what it is: a move's action, a seat's id. */
function alike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isContainer(a) || !isContainer(b)) return false;
  for (const key in a) return diff(a[key], b[key]) === undefined;
  return false;
}
