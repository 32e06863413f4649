import { FAIR_FACES, type Faces, type Roll, roll } from "@boxman/craps";
import type { Rng } from "@boxman/engine";

/**
 * Says whether both dice show the same face.
 * @example isPair(roll(4, 4)) === true
 */
export function isPair({ dice }: Roll): boolean {
  return dice[0] === dice[1];
}

/**
 * Says whether a roll is 2, 3 or 12.
 * @example isCraps(roll(1, 2)) === true
 */
export function isCraps({ total }: Roll): boolean {
  return total <= 3 || total === 12;
}

/**
 * Says whether a roll is 2, 3, 11 or 12.
 * @example isHorn(roll(5, 6)) === true
 */
export function isHorn({ total }: Roll): boolean {
  return total <= 3 || total >= 11;
}

/**
 * Says whether a roll is a 7 while there is a point.
 * @example onPostRoll: (raw, { point }) => (isSevenOut(raw, point) ? nudge(raw, 1) : raw)
 */
export function isSevenOut({ total }: Roll, point: number | null): boolean {
  return total === 7 && point !== null;
}

/**
 * Throws both dice again, which takes two draws. Read `faces` and pass them on, so that edited dice stay edited.
 * @example reads: ["faces"], onPostRoll: (raw, { rng, faces }) => (isCraps(raw) ? throwAgain(rng, faces) : raw)
 */
export function throwAgain(rng: Rng, [first, second]: Faces = FAIR_FACES): Roll {
  return roll(rng.pick(first), rng.pick(second));
}

/**
 * Turns the lower die up by one pip, or the higher die down by one. It cannot raise a 12 or lower a 2.
 * @example nudge(roll(3, 4), 1) === roll(4, 4)
 */
export function nudge(raw: Roll, pip: 1 | -1): Roll {
  const [a, b] = raw.dice;
  if (raw.total === (pip === 1 ? 12 : 2)) return raw;
  return (pip === 1 ? a <= b : a >= b) ? roll(a + pip, b) : roll(a, b + pip);
}

/**
 * Turns both dice over, so that the total becomes 14 minus what it was.
 * @example turnOver(roll(5, 6)) === roll(2, 1)
 */
export function turnOver({ dice }: Roll): Roll {
  return roll(7 - dice[0], 7 - dice[1]);
}

/**
 * Returns the roll with the closest faces that makes a total from 2 to 12. An even total gives a pair.
 * @example rollOf(8) === roll(4, 4)
 */
export function rollOf(total: number): Roll {
  return roll(Math.floor(total / 2), Math.ceil(total / 2));
}

/**
 * Turns an easy 4, 6, 8 or 10 into the pair of the same total. Any other roll is left as it is.
 * @example harden(roll(2, 6)) === roll(4, 4)
 */
export function harden(raw: Roll): Roll {
  return isEasyWay(raw) ? rollOf(raw.total) : raw;
}

/**
 * Says whether a roll is a 4, 6, 8 or 10 that is not a pair.
 * @example isEasyWay(roll(2, 6)) === true
 */
export function isEasyWay(raw: Roll): boolean {
  return raw.total % 2 === 0 && !isPair(raw);
}
