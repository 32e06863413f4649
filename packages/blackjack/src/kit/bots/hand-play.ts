import type { Action, Move } from "@boxman/engine";
import type { CardCode } from "../../round/cards.ts";
import { BLACKJACK } from "../../round/count.ts";
import type { BlackjackView, HandView } from "../../view.ts";
import { basicPlay, type Play, pipsOf } from "../basic-strategy.ts";

export const PLAY_TYPES = ["HIT", "DOUBLE", "SPLIT", "SURRENDER"];

/** The bot assumes that a card which it cannot see has this value. */
const LIKELIEST_CARD = 10;

function handInPlay({ hands }: BlackjackView): HandView {
  return hands.find((hand) => hand.active) as HandView;
}

function upcardOf({ dealer }: BlackjackView): number {
  return dealer.cards[0] ? pipsOf(dealer.cards[0]) : LIKELIEST_CARD;
}

function isOpen(moves: readonly Move[], type: Play): boolean {
  return moves.some(({ action, enabled }) => enabled && action.type === type);
}

/** Returns the basic strategy action for the active hand, from among the plays that are allowed. */
export function basicAction(view: BlackjackView, moves: readonly Move[]): Action {
  const { cards, reading } = handInPlay(view);
  const { total, soft, limit } = reading;
  const may = { double: isOpen(moves, "DOUBLE"), split: isOpen(moves, "SPLIT"), surrender: isOpen(moves, "SURRENDER") };
  // Under a higher limit a stiff hand is as safe to hit as a lower one is in the classic game.
  const asIf = !soft && total > 11 && total < 17 ? Math.max(11, total - Math.max(0, limit - BLACKJACK)) : total;
  const play = basicPlay(
    asIf,
    soft,
    pipsOf(cards[0] as CardCode),
    upcardOf(view),
    asIf === total ? may : { ...may, double: false },
  );
  return { type: play === "HIT" && !isOpen(moves, "HIT") ? "STAND" : play };
}
