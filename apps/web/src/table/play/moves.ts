import type { AmountRange, Move } from "@boxman/engine";

/** Returns the first move of a type whose action has these fields. */
export function findMove(moves: readonly Move[], type: string, fields: Record<string, unknown> = {}): Move | undefined {
  const wanted = Object.entries(fields);
  return moves.find(({ action }) => action.type === type && wanted.every(([name, value]) => action[name] === value));
}

export function movesOf(moves: readonly Move[], type: string): Move[] {
  return moves.filter(({ action }) => action.type === type);
}

/** Returns the smallest amount in a range that is at least `wanted`, or the largest amount if none is. */
export function fitAmount({ min, max, step }: AmountRange, wanted: number): number {
  const steps = Math.min(Math.ceil((wanted - min) / step), Math.floor((max - min) / step));
  return min + Math.max(0, steps) * step;
}

export interface MoveAttributes {
  readonly "data-move": string;
  readonly "aria-disabled": boolean;
  readonly "aria-description": string | undefined;
}

/**
 * Returns the attributes of a move's control. A disabled control stays focusable, so that players can learn the reason.
 */
export function moveAttributes({ action, enabled, reason }: Move): MoveAttributes {
  return { "data-move": JSON.stringify(action), "aria-disabled": !enabled, "aria-description": reason };
}
