// A page imports this, so it imports nothing but types.
import type { Move } from "./action.ts";

/**
 * A player's moves as they are kept and sent, in lists that change one at a time. A list whose actions name no player
 * is common to many tables. Its moves are this player's once their ranges are cut to `funds`, except where the next
 * list has one with the same label.
 */
export interface MoveOutline {
  readonly lists: readonly (readonly Move[])[];
  readonly funds: number;
}

export function isCommon(list: readonly Move[]): boolean {
  return list.length > 0 && list[0]?.action.player === undefined;
}

export function fillIn({ lists, funds }: MoveOutline, player: string): Move[] {
  return lists.flatMap((list, at) => {
    if (isCommon(lists[at - 1] ?? [])) return [];
    if (!isCommon(list)) return list;
    const own = new Map(lists[at + 1]?.map((move) => [move.label, move]));
    return list.map((move) => own.get(move.label) ?? madeOwn(move, player, funds));
  });
}

function madeOwn(move: Move, player: string, funds: number): Move {
  const own = { ...move, action: { ...move.action, player } };
  const { range } = move;
  if (range && range.max > funds) own.range = { ...range, max: funds - ((funds - range.min) % range.step) };
  return own;
}
