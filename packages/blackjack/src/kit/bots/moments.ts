import type { Action, Content, OfferedAction, ProductDef } from "@boxman/engine";
import { SHOE_TAG } from "../../products/targets.ts";
import { type CardCode, pipsOf, RANKS } from "../../round/cards.ts";
import { activeHand, type PublicRound } from "../../round/hand.ts";
import type { Sight } from "../solved-strategy.ts";

// A bot has no time to imagine what each consumable and button would do at every turn, so it goes by their tags.

/** `upcard` is the value of the dealer's up card, with 11 for an ace. */
type Moment = (round: PublicRound, sight: Sight, upcard: number) => boolean;

/** Says whether a product is worth trying with marked cards and with a smaller shoe. */
export function mindsShoe({ kind, synergyTags, reads, offered }: ProductDef): boolean {
  if (offered !== false && offered?.needs?.includes("markedCard")) return true;
  return synergyTags.includes(SHOE_TAG) && (kind === "upgrade" || reads.includes("shoe"));
}

/** Says whether a consumable makes a lasting change, so that a bot uses it in the shop and never in a round. */
export function isForShop({ synergyTags, targets }: ProductDef): boolean {
  return synergyTags.includes(SHOE_TAG) || targets.includes("permanent");
}

/** A hand is in trouble if it has bust, or is a hard 12 to 16, which is too low to win often and high enough to bust. */
export function isInTrouble(round: PublicRound): boolean {
  const { total, soft } = activeHand(round).reading;
  return round.phase === "busted" || (round.phase === "playing" && !soft && total >= 12 && total <= 16);
}

/** A button is pressed in trouble. One that shows cards is also pressed on any other hand that might draw. */
export function isMomentToPress(content: Content, { source }: OfferedAction, round: PublicRound): boolean {
  const showsCards = source !== undefined && content.product(source.id).def.synergyTags.includes("sight");
  return isInTrouble(round) || (showsCards && round.phase === "playing" && activeHand(round).reading.total <= 18);
}

const stiffWithUnknownNext: Moment = (round, { seen }) => isInTrouble(round) && !seen.next;

/** Maps an item's tag to the moment in a hand at which the bot uses it. */
const MOMENTS: Readonly<Record<string, Moment>> = {
  boost: (_, { reading: { total } }, upcard) => total >= 20 || (total === 19 && upcard <= 8),
  cover: (round, { reading: { total } }, upcard) => isInTrouble(round) && total >= 14 && upcard >= 7,
  mend: isInTrouble,
  fill: stiffWithUnknownNext,
  sight: stiffWithUnknownNext,
  nudge: (_, { reading: { total, soft } }) => !soft && (total === 17 || total === 18),
  upcard: (_, { reading: { total } }, upcard) => total >= 17 && total < 20 && upcard >= 9,
  press: (_, { reading: { total }, may }, upcard) => may.double && (total === 10 || total === 11) && upcard <= 9,
};

/** `opener` items are used before the deal, and `rescue` items on a bust. */
export function knowsUse({ synergyTags: tags }: ProductDef): boolean {
  return tags.some((tag) => Object.hasOwn(MOMENTS, tag) || tag === "opener" || tag === "rescue");
}

export function isMomentFor({ synergyTags: tags }: ProductDef, round?: PublicRound, sight?: Sight): boolean {
  if (!round || !sight) return tags.includes("opener");
  if (round.phase === "busted") return tags.includes("rescue");
  const upcard = sight.seen.upcard ? pipsOf(sight.seen.upcard) : 10;
  return (
    round.phase === "playing" && tags.some((tag) => Object.hasOwn(MOMENTS, tag) && MOMENTS[tag]?.(round, sight, upcard))
  );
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
