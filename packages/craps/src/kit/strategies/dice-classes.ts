import { ByteDraws } from "@boxman/engine";
import { COME_OUT } from "../../bets/bet-rule.ts";
import { cellOf } from "../../bets/rule-book.ts";
import { shownBy } from "../../dice/faces.ts";
import { ROLLS, WAYS } from "../../dice/roll.ts";
import type { LonePlayer } from "../lone-player.ts";
import type { Plan } from "./orders.ts";

/**
 * Gives each of the 36 ways for the dice to land the number of its class, counted from 0. Nothing at the table can tell
 * two ways of one class apart, so a strategy with no hardways, hops or chips has only the eleven totals to learn.
 */
export function diceClasses({ book, faces, products }: LonePlayer, { bets }: Plan): Uint8Array {
  const classes = new Map<string, number>();
  return Uint8Array.from(ROLLS.keys(), (way) => {
    const dice = faces ? shownBy(faces, way) : way;
    const outcomes = [COME_OUT, ...book.points].map((point) => bets.map((bet) => bet.outcomes[cellOf(point, dice)]));
    const effect = JSON.stringify(products.length > 0 ? dice : [ROLLS[dice]?.total, outcomes]);
    if (!classes.has(effect)) classes.set(effect, classes.size);
    return classes.get(effect) as number;
  });
}

/** Gives one byte and then zeroes, to find out what a draw makes of that byte. */
class OneByte extends ByteDraws {
  read = 0;
  private readonly value: number;

  constructor(value: number) {
    super();
    this.value = value;
  }

  byte(): number {
    return this.read++ === 0 ? this.value : 0;
  }
}

/** Maps each byte of the dice stream to the class of the roll that it gives, or to -1 if a fair draw passes it over. */
export function classesByByte(classes: Uint8Array): Int8Array {
  return Int8Array.from({ length: 256 }, (_, value) => {
    const draws = new OneByte(value);
    const way = draws.below(WAYS);
    return draws.read === 1 ? (classes[way] as number) : -1;
  });
}
