import type { Refusal } from "../refusal.ts";
import type { Action, AmountRange, Candidate, Move, SeatAction } from "./action.ts";
import type { Table } from "./game.ts";
import { seatRefusal } from "./legality.ts";
import type { SeatOf, TableCore } from "./state.ts";

export const NO_MOVES: readonly Move[] = [];

/** A seat's moves of one type, or only those about some `subjects`. Whatever is as it was `before` is taken from there. */
export function movesOf<S extends TableCore, R>(
  table: Table<S, R>,
  rule: SeatAction<S, R>,
  seat: SeatOf<S>,
  subjects?: readonly string[],
  before: readonly Move[] = NO_MOVES,
): readonly Move[] {
  const candidates = rule.candidates?.(table, seat, subjects) ?? NO_MOVES;
  if (candidates.length === 0) return NO_MOVES;
  let same = candidates.length === before.length;
  const moves = candidates.map((candidate, at) => {
    const earlier = at < before.length ? before[at] : undefined;
    const move = toMove(candidate, seatRefusal(table, rule, candidate.action, seat), earlier);
    same &&= move === earlier;
    return move;
  });
  return same ? before : moves;
}

function toMove(candidate: Candidate, why: Refusal | undefined, earlier: Move | undefined): Move {
  const { label } = candidate;
  const range = why ? undefined : candidate.range;
  let { action } = candidate;
  if (earlier?.label === label && sameAction(action, earlier.action)) {
    if (earlier.code === why?.code && earlier.reason === why?.message && sameRange(range, earlier.range))
      return earlier;
    action = earlier.action;
  }
  if (why) return { action, label, enabled: false, code: why.code, reason: why.message };
  return range ? { action, label, enabled: true, range } : { action, label, enabled: true };
}

function sameRange(a: AmountRange | undefined, b: AmountRange | undefined): boolean {
  return a === b || (a !== undefined && b !== undefined && a.min === b.min && a.max === b.max && a.step === b.step);
}

function sameAction(a: Action, b: Action): boolean {
  if (a === b) return true;
  let fields = 0;
  for (const field in a) {
    if (a[field] !== b[field]) return false;
    fields++;
  }
  for (const _ in b) fields--;
  return fields === 0;
}
