import { BoxmanError, isRecord } from "@boxman/engine";

/** Holds two dice and their total. Make one with `roll(a, b)`. */
export interface Roll {
  readonly dice: readonly [number, number];
  readonly total: number;
}

/** Two dice can fall in this many ways. */
export const WAYS = 36;

/** Lists every roll, indexed by `rollIndex`. */
export const ROLLS: readonly Roll[] = /* @__PURE__ */ Array.from({ length: WAYS }, (_, index) => {
  const dice = Object.freeze([Math.floor(index / 6) + 1, (index % 6) + 1] as const);
  return Object.freeze({ dice, total: dice[0] + dice[1] });
});

export function rollIndex(a: number, b: number): number {
  return (a - 1) * 6 + (b - 1);
}

function isFace(face: unknown): face is number {
  return Number.isInteger(face) && (face as number) >= 1 && (face as number) <= 6;
}

/**
 * Returns the roll that shows these two faces.
 * @example onPostRoll: (raw) => (raw.total === 2 ? roll(6, 5) : raw)
 */
export function roll(a: number, b: number): Roll {
  return isFace(a) && isFace(b) ? (ROLLS[rollIndex(a, b)] as Roll) : { dice: [a, b], total: a + b };
}

/** Throws `INVALID_ROLL` unless both dice are integers from 1 to 6 and the total is their sum. */
export function assertValidRoll(value: unknown): asserts value is Roll {
  if (!isRecord(value) || !Array.isArray(value.dice) || value.dice.length !== 2) {
    throw new BoxmanError("INVALID_ROLL", "A shooter hook must return a roll, made by roll(a, b).");
  }
  const [a, b] = value.dice as unknown[];
  if (!isFace(a) || !isFace(b)) {
    throw new BoxmanError("INVALID_ROLL", `The dice show ${String(a)} and ${String(b)}; a face is 1 to 6.`);
  }
  if (value.total !== a + b) {
    throw new BoxmanError("INVALID_ROLL", `The dice show ${a} and ${b}, but the total is ${String(value.total)}.`);
  }
}
