// This runs for every seat after every move, so it writes a patch's JSON directly instead of building the patch.

type Fields = Readonly<Record<string, unknown>>;

/** The JSON of the `Patch` between two JSON values, or "" if they are equal. A field that is `undefined` is not there. */
export function diff(before: unknown, after: unknown): string {
  if (before === after) return "";
  if (typeof after === "number" || typeof after === "boolean") return `[${after}]`;
  if (isContainer(before) && isContainer(after) && Array.isArray(before) === Array.isArray(after)) {
    const changes = Array.isArray(before) ? diffLists(before, after as never) : diffFields(before, after);
    return changes && `{${changes}}`;
  }
  return `[${JSON.stringify(after)}]`;
}

function isContainer(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

function diffFields(before: Fields, after: Fields): string {
  let changes = "";
  let kept = 0;
  for (const key in after) {
    const now = after[key];
    if (now === undefined) continue;
    const was = before[key];
    if (was !== undefined) kept++;
    if (was === now) continue;
    const change = diff(was, now);
    if (change) changes = withChange(changes, quoted(key), change);
  }
  for (const _ in before) kept--;
  if (kept === 0) return changes;
  for (const key in before) {
    if (after[key] === undefined && before[key] !== undefined) changes = withChange(changes, quoted(key), "[]");
  }
  return changes;
}

/** While the lengths differ, an item that is not like its counterpart is taken to have been put in or taken out. */
function diffLists(before: readonly unknown[], after: readonly unknown[]): string {
  let changes = "";
  let moved = "";
  // The change of the items from `runStart` on.
  let run = "";
  let runStart = 0;
  let to = 0;
  for (let from = 0; from < before.length || to < after.length; ) {
    const was = before[from];
    const now = after[to];
    const surplus = after.length - to - (before.length - from);
    let change = "";
    if (surplus === 0 || alike(was, now)) {
      from++;
      if (was !== now) change = diff(was, now);
    } else {
      const index = surplus < 0 ? from++ : to;
      moved = moved ? `${moved},${index}` : `${index}`;
      if (surplus < 0) continue;
      change = diff(undefined, now);
    }
    if (change !== run) {
      if (run) changes = withChange(changes, runKey(runStart, to - 1), run);
      run = change;
      runStart = to;
    }
    to++;
  }
  if (run) changes = withChange(changes, runKey(runStart, to - 1), run);
  return moved ? withChange(changes, after.length > before.length ? '"+"' : '"-"', `[${moved}]`) : changes;
}

/** A record's first field says what it is: a move's action, a seat's id. */
function alike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isContainer(a) || !isContainer(b)) return false;
  for (const key in a) return !diff(a[key], b[key]);
  return false;
}

function withChange(changes: string, key: string, change: string): string {
  return changes ? `${changes},${key}:${change}` : `${key}:${change}`;
}

function runKey(first: number, last: number): string {
  return first === last ? `"${first}"` : `"${first}-${last}"`;
}

const quotedKeys = new Map<string, string>();

function quoted(key: string): string {
  let text = quotedKeys.get(key);
  if (text === undefined) {
    text = JSON.stringify(key);
    if (quotedKeys.size < 1_000) quotedKeys.set(key, text);
  }
  return text;
}
