import { BoxmanError, countOf, type Draws } from "@boxman/engine";
import { assertValidRoll, roll, rollIndex } from "./roll.ts";

/** Supplies a round's dice. `below(WAYS)` returns the index of the next roll. */
export type Dice = Pick<Draws, "below">;

export type Pair = readonly [number, number];

/** Returns dice that fall as listed, and that throw an error if they are asked for one more roll. */
export function scriptedDice(pairs: readonly Pair[]): Dice {
  for (const [a, b] of pairs) assertValidRoll(roll(a, b));
  let thrown = 0;
  return {
    below() {
      const pair = pairs[thrown++];
      if (!pair) throw new BoxmanError("DICE_EXHAUSTED", `The script has only ${countOf(pairs.length, "roll")}.`);
      return rollIndex(...pair);
    },
  };
}
