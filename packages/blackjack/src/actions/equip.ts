import { equipProduct, type Refusal, refusal } from "@boxman/engine";
import { cardCount } from "../round/composition.ts";
import { type BlackjackTable, playerSeat } from "../state.ts";
import { compositionOf } from "../table/shuffling.ts";
import { notBetting } from "./timing.ts";

const FREE_PLAY_ONLY = refusal("FREE_PLAY_ONLY", "In a run, products come from the shop.");
const MOST_IN_PLAY = 16;
const MOST_STACKED = 500;
const PILED_UP = refusal("PILED_UP", "So many items have been used that some hands must be played first.");

/**
 * Refuses more free items once many are in play or many cards are stacked, so that the state cannot grow without limit.
 */
function piledUp(table: BlackjackTable): Refusal | undefined {
  const { state } = table;
  const inPlay = playerSeat(state)?.loadout.preparations.length ?? 0;
  const stacked = state.shoe.cards.length - cardCount(compositionOf(table));
  return inPlay >= MOST_IN_PLAY || stacked >= MOST_STACKED ? PILED_UP : undefined;
}

/** In free play, between hands, gives the player any product that a run's shop could sell. */
export const EQUIP_PRODUCT = equipProduct<BlackjackTable>({
  closed: (table) => (table.state.run ? FREE_PLAY_ONLY : (notBetting(table) ?? piledUp(table))),
  suits: ({ def: { kind } }) => kind === "permanent" || kind === "consumable",
  unsuited: ({ def: { name } }) =>
    refusal("NOT_OFFERED", `${name} is neither a permanent nor an item, so only a run has it.`),
});
