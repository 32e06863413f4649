// This runs for every seat after every move, so it writes a patch's JSON directly instead of building the patch.

import type { AmountRange, Move } from "@boxman/engine";
import type { Frame } from "./protocol.ts";

type Fields = Readonly<Record<string, unknown>>;

/** The JSON of the `Patch` between two JSON values, or "" if they are equal. A field that is `undefined` is not there. */
export function diff(before: unknown, after: unknown): string {
  if (before === after) return "";
  if (typeof after === "number" || typeof after === "boolean") return `[${after}]`;
  if (isContainer(before) && isContainer(after) && Array.isArray(before) === Array.isArray(after)) {
    const changes = Array.isArray(before)
      ? diffLists(before, after as never, byFirstField, diff)
      : diffFields(before, after);
    return changes && `{${changes}}`;
  }
  return `[${JSON.stringify(after)}]`;
}

/** The same as `diff`, knowing a frame's shape. Most of what changes in one is its moves. */
export function diffFrames(before: Frame, after: Frame): string {
  const moves = diffLists(before.moves, after.moves, byType, diffMoves);
  const changes =
    field("seq", diff(before.seq, after.seq)) +
    field("view", diff(before.view, after.view)) +
    field("moves", moves && `{${moves}}`) +
    field("choice", diff(before.choice, after.choice)) +
    field("over", diff(before.over, after.over)) +
    field("player", diff(before.player, after.player)) +
    field("room", diff(before.room, after.room));
  return changes && `{${changes.slice(1)}}`;
}

function field(name: string, change: string): string {
  return change && `,"${name}":${change}`;
}

/** A change of bankroll changes the one range that a long run of bets share. */
let lastRanges: { was: AmountRange | undefined; now: AmountRange; enabling: boolean; change: string } | undefined;

function diffMoves(was: Move, now: Move): string {
  if (was.action !== now.action || was.label !== now.label) return diff(was, now);
  const { range, code, reason } = now;
  if (code !== undefined && reason !== undefined) {
    if (reason === was.reason && code === was.code) return "";
    return `{"enabled":[false],"code":[${quoted(code)}],"reason":[${quoted(reason)}],"range":[]}`;
  }
  if (range === undefined) return diff(was, now);
  const enabling = !was.enabled;
  if (lastRanges?.now !== range || lastRanges.was !== was.range || lastRanges.enabling !== enabling) {
    const ranges = diff(was.range, range);
    const change = enabling
      ? `{"enabled":[true],"code":[],"reason":[],"range":${ranges}}`
      : ranges && `{"range":${ranges}}`;
    lastRanges = { was: was.range, now: range, enabling, change };
  }
  return lastRanges.change;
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

/** Moves are listed type by type. */
const byType: Aligner<Move> = (before, from, after, to) => {
  const { type } = (before[from] as Move).action;
  if ((after[to] as Move).action.type === type) return "paired";
  return after.findLastIndex(({ action }) => action.type === type) > to ? "inserted" : "removed";
};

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
