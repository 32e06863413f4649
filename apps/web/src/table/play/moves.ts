import type { AmountRange, Move } from "@boxman/engine";

/** The first move of a type whose action has these fields. */
export function findMove(moves: readonly Move[], type: string, fields: Record<string, unknown> = {}): Move | undefined {
  const wanted = Object.entries(fields);
  return moves.find(({ action }) => action.type === type && wanted.every(([name, value]) => action[name] === value));
}

export function movesOf(moves: readonly Move[], type: string): Move[] {
  return moves.filter(({ action }) => action.type === type);
}

/** The least amount in a range that is at least `wanted`, or the most that there is. */
export function fitAmount({ min, max, step }: AmountRange, wanted: number): number {
  const steps = Math.min(Math.ceil((wanted - min) / step), Math.floor((max - min) / step));
  return min + Math.max(0, steps) * step;
}

export interface MoveAttributes {
  readonly "data-move": string;
  readonly "aria-disabled": boolean;
  readonly "aria-description": string | undefined;
}

/** What marks an element as the control for a move. A disabled one stays in reach, so that its reason can be had. */
export function moveAttributes({ action, enabled, reason }: Move): MoveAttributes {
  return { "data-move": JSON.stringify(action), "aria-disabled": !enabled, "aria-description": reason };
}
