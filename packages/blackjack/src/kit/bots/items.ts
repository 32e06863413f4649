import type { Action, ProductDef } from "@boxman/engine";
import { type CardCode, RANKS } from "../../round/cards.ts";
import { activeHand, type PublicRound } from "../../round/hand.ts";
import { pipsOf } from "../basic-strategy.ts";
import { isInTrouble } from "./imagined-hands.ts";
import type { Sight } from "./solver.ts";

// A quick bot has no time to imagine what a consumable would do in each round, so it goes by the consumable's tags.

type Moment = (round: PublicRound, sight: Sight & { readonly upcard: number }) => boolean;

/** A product with this tag edits the shoe for good, or minds what is in it. */
const SHOE_TAG = "shoe";

/** Says whether a product is worth trying on marked cards. */
export function mindsMarks({ kind, synergyTags, reads, offered }: ProductDef): boolean {
  if (offered !== false && offered?.needs?.includes("markedCard")) return true;
  return synergyTags.includes(SHOE_TAG) && (kind === "upgrade" || reads.includes("shoe"));
}

/** Says whether a consumable makes a lasting change, so that a bot uses it in the shop and never in a round. */
export function isForShop({ synergyTags, targets }: ProductDef): boolean {
  return synergyTags.includes(SHOE_TAG) || targets.includes("permanent");
}

const stiffWithUnknownNext: Moment = (round, { next }) => isInTrouble(round) && next === null;

/** Maps an item's tag to the moment in a hand at which the bot uses it. */
const MOMENTS: Readonly<Record<string, Moment>> = {
  boost: (_, { total, upcard }) => total >= 20 || (total === 19 && upcard <= 8),
  cover: (round, { total, upcard }) => isInTrouble(round) && total >= 14 && upcard >= 9,
  mend: isInTrouble,
  fill: stiffWithUnknownNext,
  sight: stiffWithUnknownNext,
  nudge: (_, { total, soft }) => !soft && (total === 17 || total === 18),
  upcard: (_, { total, upcard }) => total >= 17 && total < 20 && upcard >= 10,
  press: (_, { total, upcard, may }) => may.double && total === 11 && upcard <= 9,
};

/** `opener` items are used before the deal, and `rescue` items on a bust. */
export function knowsUse({ synergyTags: tags }: ProductDef): boolean {
  return tags.some((tag) => Object.hasOwn(MOMENTS, tag) || tag === "opener" || tag === "rescue");
}

export function isMomentFor({ synergyTags: tags }: ProductDef, round?: PublicRound, sight?: Sight): boolean {
  if (!round || !sight) return tags.includes("opener");
  if (round.phase === "busted") return tags.includes("rescue");
  const seen = { ...sight, upcard: sight.upcard ?? 10 };
  return round.phase === "playing" && tags.some((tag) => Object.hasOwn(MOMENTS, tag) && MOMENTS[tag]?.(round, seen));
}

/**
 * Fills in an item's targets. It picks the card that bust the hand, or else the lowest card, and the rank that brings
 * the hand nearest to its limit. Any other kind of target is left to be asked for.
 */
export function withTargets(action: Action, { targets: kinds }: ProductDef, round: PublicRound | undefined): Action {
  if (!round || kinds.length === 0 || !kinds.every((kind) => ["card", "draw", "rank"].includes(kind))) return action;
  const { cards, reading } = activeHand(round);
  const values = cards.map(pipsOf);
  const place =
    round.phase === "busted" || kinds.includes("draw") ? cards.length - 1 : values.indexOf(Math.min(...values));
  const kept = reading.counted - (kinds.includes("card") ? pipsOf(cards[place] as CardCode) : 0);
  const rank = RANKS.find((each) => each === String(reading.limit - kept)) ?? "A";
  return { ...action, targets: kinds.map((kind) => (kind === "rank" ? rank : String(place))) };
}
