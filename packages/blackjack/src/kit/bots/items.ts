import type { Action, OwnedCard, ProductDef } from "@boxman/engine";
import { type CardCode, RANKS } from "../../round/cards.ts";
import type { BlackjackView, HandView } from "../../view.ts";
import { pipsOf } from "../basic-strategy.ts";
import { handInPlay, isStiff, upcardOf } from "./hand-play.ts";

type Moment = (hand: HandView, view: BlackjackView) => boolean;

const stiffWithUnknownNext: Moment = (hand, view) => isStiff(hand) && view.shoe.upcoming.length === 0;

/** Maps an item's tag to the moment in a hand at which the bot uses it. The bot knows no product by name. */
const MOMENTS: Readonly<Record<string, Moment>> = {
  boost: ({ reading }, view) => reading.total >= 20 || (reading.total === 19 && upcardOf(view) <= 8),
  cover: (hand, view) => isStiff(hand) && hand.reading.total >= 14 && upcardOf(view) >= 9,
  mend: (hand) => isStiff(hand),
  fill: stiffWithUnknownNext,
  sight: stiffWithUnknownNext,
  nudge: ({ reading }) => !reading.soft && (reading.total === 17 || reading.total === 18),
  upcard: ({ reading }, view) => reading.total >= 17 && reading.total < 20 && upcardOf(view) >= 10,
  press: ({ cards, reading }, view) => cards.length === 2 && reading.total === 11 && upcardOf(view) <= 9,
};

/** `opener` items are used before the deal, and `rescue` items on a bust. */
export function knowsUse(tags: readonly string[]): boolean {
  return tags.some((tag) => tag in MOMENTS || tag === "opener" || tag === "rescue");
}

export function shouldUse({ synergyTags: tags }: OwnedCard, view: BlackjackView): boolean {
  if (view.phase === "betting") return tags.includes("opener");
  if (view.phase === "busted") return tags.includes("rescue");
  return view.phase === "playing" && tags.some((tag) => MOMENTS[tag]?.(handInPlay(view), view));
}

/**
 * Fills in an item's targets. It picks the card that bust the hand, or else the lowest card, and the rank that brings
 * the hand nearest to its limit.
 */
export function withTargets(action: Action, { targets: kinds }: ProductDef, view: BlackjackView): Action {
  if (kinds.length === 0 || kinds.includes("rule") || view.phase === "betting") return action;
  const { cards, reading } = handInPlay(view);
  const values = cards.map(pipsOf);
  const place =
    view.phase === "busted" || kinds.includes("draw") ? cards.length - 1 : values.indexOf(Math.min(...values));
  const kept = reading.counted - (kinds.includes("card") ? pipsOf(cards[place] as CardCode) : 0);
  const rank = RANKS.find((each) => each === String(reading.limit - kept)) ?? "A";
  return { ...action, targets: kinds.map((kind) => (kind === "rank" ? rank : String(place))) };
}
