import { ROLLS, type Roll, rollIndex } from "./roll.ts";
import type { Dice } from "./scripted-dice.ts";

/** Lists the number on each of the six faces of each of the two dice. */
export type Faces = readonly [readonly number[], readonly number[]];

const FAIR_DIE = [1, 2, 3, 4, 5, 6];
export const FAIR_FACES: Faces = [FAIR_DIE, FAIR_DIE];

/** Says whether each die has every number once, in whatever order, so that every chance is the usual one. */
export function areFair(faces: Faces): boolean {
  return faces.every((die) => new Set(die).size === FAIR_DIE.length);
}

/** Writes out both dice, as in "6 2 3 4 5 6 and 1 2 3 4 5 6". */
export function facesText(faces: Faces): string {
  return faces.map((die) => die.join(" ")).join(" and ");
}

/** A target or a command names a face by its die and its place on that die, both counted from 1, as in `2-5`. */
export const FACE_NAME = /^[12]-[1-6]$/;

export function withFace([first, second]: Faces, face: string, number: number): Faces {
  const place = Number(face[2]) - 1;
  return face[0] === "1" ? [first.with(place, number), second] : [first, second.with(place, number)];
}

/** Returns the index of the roll that these dice show when they land as fair dice would for the roll at `index`. */
export function shownBy([first, second]: Faces, index: number): number {
  const [a, b] = (ROLLS[index] as Roll).dice;
  return rollIndex(first[a - 1] as number, second[b - 1] as number);
}

/** Returns dice that land as the given ones do, but show these faces. */
export function facedDice(dice: Dice, faces: Faces | undefined): Dice {
  return faces ? { below: (ways) => shownBy(faces, dice.below(ways)) } : dice;
}

/** Counts the ways, out of 36, in which the dice make each total. The total is the index. */
export function waysByTotal([first, second]: Faces): number[] {
  const ways = Array<number>(13).fill(0);
  for (const a of first) for (const b of second) ways[a + b] = (ways[a + b] as number) + 1;
  return ways;
}
