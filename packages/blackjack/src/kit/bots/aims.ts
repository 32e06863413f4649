import type { Seat } from "@boxman/engine";
import { faceOf, RANKS, SUITS } from "../../round/cards.ts";
import { kindsOf } from "../../round/composition.ts";
import { type BlackjackTable, playerSeat } from "../../state.ts";
import { compositionOf } from "../../table/shuffling.ts";
import { RANKS_AND_SUITS } from "./shoe-mix.ts";

/**
 * Lists the few targets of a kind that are worth trying for a consumable that is used between rounds. For ranks and suits
 * those are the best and then the worst that the shoe holds. `worthOf` is given a place in `RANKS_AND_SUITS`.
 */
export function likelyTargets(table: BlackjackTable, kind: string, worthOf: (place: number) => number): string[] {
  if (kind === "permanent")
    return (playerSeat(table.state) as Seat).loadout.slots.slice(-1).map(({ uid }) => String(uid));
  if (kind !== "rank" && kind !== "suit" && kind !== "shoeCard") return [];
  const cards = kindsOf(compositionOf(table));
  const faces = cards.map(faceOf);
  const byWorth = (names: readonly string[]): string[] =>
    names
      .map((name) => ({ name, worth: worthOf(RANKS_AND_SUITS.indexOf(name)) }))
      .sort((a, b) => b.worth - a.worth)
      .map(({ name }) => name);
  if (kind === "shoeCard") {
    const [best] = byWorth(RANKS.filter((rank) => faces.some((face) => face.rank === rank)));
    const marked = cards.filter((card) => faceOf(card).mark).slice(0, 1);
    return [...marked, ...cards.filter((card) => faceOf(card).rank === best).slice(0, 1)];
  }
  const held =
    kind === "suit"
      ? SUITS.filter((suit) => faces.some((face) => face.suit === suit))
      : RANKS.filter((rank) => faces.some((face) => face.rank === rank && !face.mark));
  return byWorth(held).filter((_, at) => at === 0 || at === held.length - 1);
}
