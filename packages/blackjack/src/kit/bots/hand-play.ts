import type { Action, Move } from "@boxman/engine";
import type { CardCode } from "../../round/cards.ts";
import { BLACKJACK } from "../../round/count.ts";
import type { BlackjackView, HandView } from "../../view.ts";
import { basicPlay, type Play, pipsOf } from "../basic-strategy.ts";

export const PLAY_TYPES = ["HIT", "DOUBLE", "SPLIT", "SURRENDER"];

/** The bot assumes that a card which it cannot see has this value. */
const LIKELIEST_CARD = 10;

export function handInPlay({ hands }: BlackjackView): HandView {
  return hands.find((hand) => hand.active) as HandView;
}

export function upcardOf({ dealer }: BlackjackView): number {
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

/** A stiff hand is a hard 12 to 16, which is too low to win often and high enough to bust. */
export function isStiff({ reading }: HandView): boolean {
  return !reading.soft && reading.total >= 12 && reading.total <= 16;
}

/** Returns a play that improves on basic strategy, where an item has shown the next card or the hole card. */
export function informedAction(view: BlackjackView, moves: readonly Move[]): Action | undefined {
  const { total, soft, limit } = handInPlay(view).reading;
  const [next] = view.shoe.upcoming;
  if (!isOpen(moves, "HIT")) return undefined;
  if (next && !soft) {
    const after = total + (pipsOf(next) === 11 && total + 11 > limit ? 1 : pipsOf(next));
    if (after > limit)
      return total < 17 && upcardOf(view) >= 7 && isOpen(moves, "SURRENDER")
        ? { type: "SURRENDER" }
        : { type: "STAND" };
    return { type: after >= 19 && isOpen(moves, "DOUBLE") ? "DOUBLE" : "HIT" };
  }
  if (!view.dealer.glimpsed || total < 12) return undefined;
  const dealer = upcardOf(view) + pipsOf(view.dealer.glimpsed);
  if (dealer >= 17 && dealer <= BLACKJACK) return { type: total < dealer ? "HIT" : "STAND" };
  return dealer >= 12 && !soft ? { type: "STAND" } : undefined;
}
