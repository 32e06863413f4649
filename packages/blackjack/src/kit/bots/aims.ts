import type { Seat } from "@boxman/engine";
import { faceOf, type Rank } from "../../round/cards.ts";
import { kindsOf } from "../../round/composition.ts";
import { type BlackjackTable, playerSeat } from "../../state.ts";
import { compositionOf } from "../../table/shuffling.ts";

/** The ranks that help a player most come first. */
const BEST_FIRST: readonly Rank[] = ["A", "K", "Q", "J", "10", "9", "8", "7", "2", "3", "6", "4", "5"];

/**
 * Lists the few targets of a kind that are worth trying for a consumable that is used between rounds.
 * For ranks those are the best and the worst that the shoe still holds unmarked.
 */
function likelyTargets(table: BlackjackTable, kind: string): string[] {
  if (kind === "suit") return ["clubs", "hearts"];
  if (kind === "permanent")
    return (playerSeat(table.state) as Seat).loadout.slots.slice(-1).map(({ uid }) => String(uid));
  if (kind !== "rank" && kind !== "shoeCard") return [];
  const cards = kindsOf(compositionOf(table));
  if (kind === "shoeCard")
    return cards
      .filter((card) => faceOf(card).mark)
      .concat(cards)
      .slice(0, 1);
  const plain = new Set(cards.map(faceOf).flatMap(({ rank, mark }) => (mark ? [] : rank)));
  return BEST_FIRST.filter((rank) => plain.has(rank)).filter((_, at, all) => at === 0 || at === all.length - 1);
}

/** Lists the sets of likely targets for some kinds, none of which names a target twice. */
export function likelyAims(table: BlackjackTable, kinds: readonly string[]): string[][] {
  let aims: string[][] = [[]];
  for (const kind of kinds) {
    const targets = likelyTargets(table, kind);
    aims = aims.flatMap((aim) => targets.filter((target) => !aim.includes(target)).map((target) => [...aim, target]));
  }
  return aims;
}
