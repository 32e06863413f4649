import type { Refusal } from "../refusal.ts";
import type { Action, AmountRange, Candidate, Move, SeatAction } from "./action.ts";
import type { Table } from "./game.ts";
import { choicePending, seatRefusal } from "./legality.ts";
import type { Memo } from "./memo.ts";
import type { SeatOf, TableCore } from "./state.ts";

const NO_MOVES: readonly Move[] = [];

/** A seat's moves of one type. */
export function movesOf<S extends TableCore, R>(
  table: Table<S, R>,
  type: string,
  rule: SeatAction<S, R>,
  seat: SeatOf<S>,
  subjects: readonly string[] | undefined,
  memo: Memo | undefined,
): readonly Move[] {
  const inputs = memo && !subjects && rule.inputs?.(table, seat);
  if (memo && inputs) {
    inputs.push(choicePending(table.state, seat));
    return memo.keep<readonly Move[]>(seat.id, type, inputs, (before) => listMoves(table, rule, seat, before));
  }
  const candidates = rule.candidates?.(table, seat, subjects) ?? NO_MOVES;
  if (candidates.length === 0) return NO_MOVES;
  if (!memo) return listMoves(table, rule, seat, NO_MOVES, candidates);
  return memo.keep<readonly Move[]>(seat.id, type, undefined, (before) =>
    listMoves(table, rule, seat, before, candidates),
  );
}

/** Whatever is as it was `before` is taken from there, and neighbours with equal ranges share one. */
function listMoves<S extends TableCore, R>(
  table: Table<S, R>,
  rule: SeatAction<S, R>,
  seat: SeatOf<S>,
  before: readonly Move[] = NO_MOVES,
  candidates: readonly Candidate[] = rule.candidates?.(table, seat) ?? NO_MOVES,
): readonly Move[] {
  const moves: Move[] = [];
  let same = candidates.length === before.length;
  let lastRange: AmountRange | undefined;
  for (const candidate of candidates) {
    const earlier = moves.length < before.length ? before[moves.length] : undefined;
    const why = seatRefusal(table, rule, candidate.action, seat);
    if (!why && !sameRange(candidate.range, lastRange)) lastRange = candidate.range;
    const move = toMove(candidate, why, why ? undefined : lastRange, earlier);
    same &&= move === earlier;
    moves.push(move);
  }
  return same ? before : moves;
}

function toMove(
  candidate: Candidate,
  why: Refusal | undefined,
  range: AmountRange | undefined,
  earlier: Move | undefined,
): Move {
  const { label } = candidate;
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
