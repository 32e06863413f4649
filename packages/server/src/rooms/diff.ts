// This runs for every seat after every move, so it writes a patch's JSON directly instead of building the patch.

import { isCommon, type Move } from "@boxman/engine";
import type { Outline } from "./protocol.ts";

type Fields = Readonly<Record<string, unknown>>;

/** The JSON of the `Patch` between two JSON values, or "" if they are equal. A field that is `undefined` is not there. */
export function diff(before: unknown, after: unknown): string {
  if (before === after) return "";
  if (typeof after === "number" || typeof after === "boolean") return `[${after}]`;
  if (isContainer(before) && isContainer(after) && Array.isArray(before) === Array.isArray(after)) {
    if (Array.isArray(before) && hasSlid(before, after as never)) {
      const last = before.length - 1;
      return `{"${last}":[${JSON.stringify(after[last])}],"-":[0],"+":[${last}]}`;
    }
    const changes = Array.isArray(before)
      ? diffLists(before, after as never, byFirstField, diff)
      : diffFields(before, after, diff);
    return changes && `{${changes}}`;
  }
  return `[${JSON.stringify(after)}]`;
}

/** The same as `diff`, knowing an outline's shape. It works out once what several seats at a table are all shown. */
export function outlineDiffer(): (before: Outline, after: Outline) => string {
  const known: { was: unknown; now: unknown; change: string }[] = [];
  function diffShared(was: unknown, now: unknown): string {
    if (!isContainer(now)) return diff(was, now);
    for (const each of known) if (each.now === now && each.was === was) return each.change;
    const change = diff(was, now);
    known.push({ was, now, change });
    return change;
  }
  return (before, after) => {
    const view = diffFields(before.view as Fields, after.view as Fields, diffShared);
    const [was, now] = [before.moves, after.moves];
    const lists = was.lists === now.lists ? "" : diffLists(was.lists, now.lists, inOrder, diffMoveLists);
    const moves = field("lists", lists && `{${lists}}`) + field("funds", diff(was.funds, now.funds));
    const changes =
      field("seq", diff(before.seq, after.seq)) +
      field("view", view && `{${view}}`) +
      field("moves", moves && `{${moves.slice(1)}}`) +
      field("choice", diff(before.choice, after.choice)) +
      field("over", diff(before.over, after.over)) +
      field("player", diff(before.player, after.player)) +
      field("room", before.room === after.room ? "" : diffShared(before.room, after.room));
    return changes && `{${changes.slice(1)}}`;
  };
}

function field(name: string, change: string): string {
  return change && `,"${name}":${change}`;
}

/** Every table turns the same few common lists into one another. */
const commonChanges = new WeakMap<readonly Move[], WeakMap<readonly Move[], string>>();

function diffMoveLists(was: readonly Move[], now: readonly Move[]): string {
  if (was.length === 0 || !isCommon(now)) return diffMoves(was, now);
  const from = commonChanges.get(was) ?? new WeakMap<readonly Move[], string>();
  let change = from.get(now);
  if (change === undefined) {
    // In one piece, or each send would walk the hundreds that it was made of.
    change = JSON.stringify(JSON.parse(diffMoves(was, now) || "{}"));
    commonChanges.set(was, from.set(now, change));
  }
  return change;
}

function diffMoves(was: readonly Move[], now: readonly Move[]): string {
  const changes = diffLists(was, now, byLabel, diffMove);
  return changes && `{${changes}}`;
}

function diffMove(was: Move, now: Move): string {
  if (was.action !== now.action || was.label !== now.label || !was.range || !now.range) return diff(was, now);
  // A change of bankroll does only this, to every bet that is up.
  const change = diff(was.range, now.range);
  return change && `{"range":${change}}`;
}

function isContainer(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

/** Whether a window on a longer list, such as the last rolls, has moved on by one. */
function hasSlid(before: readonly unknown[], after: readonly unknown[]): boolean {
  if (before.length < 4 || after.length !== before.length) return false;
  for (let at = 1; at < before.length; at++) if (before[at] !== after[at - 1]) return false;
  return after.some((item, at) => item !== before[at]);
}

function diffFields(before: Fields, after: Fields, diffField: typeof diff): string {
  let changes = "";
  let kept = 0;
  for (const key in after) {
    const now = after[key];
    if (now === undefined) continue;
    const was = before[key];
    if (was !== undefined) kept++;
    if (was === now) continue;
    const change = diffField(was, now);
    if (change) changes = withChange(changes, quoted(key), change);
  }
  for (const _ in before) kept--;
  if (kept === 0) return changes;
  for (const key in before) {
    if (after[key] === undefined && before[key] !== undefined) changes = withChange(changes, quoted(key), "[]");
  }
  return changes;
}

/** Whether the items at two indexes are to be compared, or else which of them has no counterpart. */
type Aligner<T> = (
  before: readonly T[],
  from: number,
  after: readonly T[],
  to: number,
) => "paired" | "removed" | "inserted";

function diffLists<T>(
  before: readonly T[],
  after: readonly T[],
  align: Aligner<T>,
  diffItem: (was: T, now: T) => string,
): string {
  let changes = "";
  const removed: number[] = [];
  const inserted: number[] = [];
  // The change of the items from `runStart` on.
  let run = "";
  let runStart = 0;
  let from = 0;
  let to = 0;
  while (to < after.length) {
    const now = after[to] as T;
    let change = "";
    if (from < before.length && before[from] === now) {
      from++;
    } else {
      const step = from < before.length ? align(before, from, after, to) : "inserted";
      if (step === "removed") {
        removed.push(from++);
        continue;
      }
      if (step === "inserted") inserted.push(to);
      change = step === "inserted" ? diff(undefined, now) : diffItem(before[from++] as T, now);
    }
    if (change !== run) {
      if (run) changes = withChange(changes, runKey(runStart, to - 1), run);
      run = change;
      runStart = to;
    }
    to++;
  }
  while (from < before.length) removed.push(from++);
  if (run) changes = withChange(changes, runKey(runStart, to - 1), run);
  if (removed.length > 0) changes = withChange(changes, '"-"', `[${removed}]`);
  return inserted.length > 0 ? withChange(changes, '"+"', `[${inserted}]`) : changes;
}

/** While the lengths differ, a record's first field, such as a seat's id, says whether it is the same one. */
const byFirstField: Aligner<unknown> = (before, from, after, to) => {
  const surplus = after.length - to - (before.length - from);
  const [was, now] = [before[from], after[to]];
  if (surplus === 0) return "paired";
  if (isContainer(was) && isContainer(now)) {
    const [key = ""] = Object.keys(was);
    if (!diff(was[key], now[key])) return "paired";
  }
  return surplus < 0 ? "removed" : "inserted";
};

const byLabel: Aligner<Move> = (before, from, after, to) => {
  const surplus = after.length - to - (before.length - from);
  if (surplus === 0 || before[from]?.label === after[to]?.label) return "paired";
  return surplus < 0 ? "removed" : "inserted";
};

const inOrder: Aligner<unknown> = () => "paired";

function withChange(changes: string, key: string, change: string): string {
  return changes ? `${changes},${key}:${change}` : `${key}:${change}`;
}

function runKey(first: number, last: number): string {
  return first === last ? `"${first}"` : `"${first}-${last}"`;
}

/** Keys and reasons come again and again. */
const quotations = new Map<string, string>();

function quoted(text: string): string {
  let json = quotations.get(text);
  if (json === undefined) {
    if (quotations.size >= 2_000) quotations.clear();
    json = JSON.stringify(text);
    quotations.set(text, json);
  }
  return json;
}
