import type { ItemsUsed, NeighbourInfo, Neighbours, ProductKind, Rarity } from "@boxman/engine";
import { faceOf, type PlayingCard } from "../round/cards.ts";
import type { Composition } from "../round/composition.ts";
import type { Reading } from "../round/count.ts";
import type { Hand, UncountedHand } from "../round/hand.ts";
import type { Reason, Settlement } from "../round/settlement.ts";
import type { Phase } from "../state.ts";

/** Describes one of the player's hands before it is counted. */
export interface HandShape {
  readonly cards: readonly PlayingCard[];
  readonly split: boolean;
  readonly doubled: boolean;
}

/** Describes one of the player's hands. It is bust when `total` is over `limit`. */
export interface HandInfo extends HandShape {
  readonly total: number;
  /** A hand is soft if one of its cards could still count for less. */
  readonly soft: boolean;
  readonly limit: number;
}

/** The `settlement` hook finds these fields in its context. */
export interface Showdown {
  /** This is what the cards decided. It stays the same when an earlier product changes the result. */
  readonly reason: Reason;
  readonly hand: HandInfo;
  readonly dealer: { readonly cards: readonly PlayingCard[]; readonly total: number };
}

/**
 * The `tableActions` hook finds these fields in its context. Between rounds there is no hand, and the stake is the
 * minimum bet.
 */
export interface Situation {
  readonly phase: Phase;
  readonly stake: number;
  readonly hand: HandInfo | null;
}

/** Describes the product that `shopPrice` is pricing. */
export interface ShopItem {
  readonly id: string;
  readonly kind: ProductKind;
  readonly rarity: Rarity;
}

/** Describes an investment that has come due. The wins, losses and naturals are counted from when it was opened. */
export interface Maturing {
  readonly principal: number;
  /** This is the secret that `onOpen` returned, or 0 if it returned none. */
  readonly secret: number;
  readonly wins: number;
  readonly losses: number;
  readonly naturals: number;
}

/** The `remember` hook is called with these events. */
export type BlackjackMemoryEvent =
  | { readonly type: "deal"; readonly stake: number }
  | ({ readonly type: "settled"; readonly settlement: Settlement } & Showdown)
  | { readonly type: "roundEnd"; readonly net: number }
  | { readonly type: "reroll" }
  | { readonly type: "buy" | "sell"; readonly productId: string; readonly kind: ProductKind };

/** A row may list these names under `reads`. Its hooks then find the values in their context. */
export interface BlackjackReads {
  readonly bankroll: number;
  readonly stage: number;
  readonly minimum: number;
  /** This is the stage's target, or 0 if it has none. */
  readonly target: number;
  /** Counts the rounds left to reach that target, including the current or coming one. It is 0 without a target. */
  readonly roundsLeft: number;
  /** Counts the house rules in force, including silenced ones. */
  readonly houseRules: number;
  /** Counts the unused consumables that the player holds. */
  readonly items: number;
  readonly positions: { readonly invested: number; readonly owed: number };
  readonly neighbours: Neighbours;
  /** Lists the player's core, upgrades, permanents and unused consumables. */
  readonly owned: readonly NeighbourInfo[];
  /** Counts the consumables that the player has used, and names the last. */
  readonly used: ItemsUsed;
  /** Counts the copies of each card that the shoe holds when it is full, by its code, such as `AS` or `10H:gold`. */
  readonly shoe: Composition;
}

export function handShape({ cards, split, doubled }: UncountedHand): HandShape {
  return { cards: cards.map(faceOf), split, doubled };
}

export function countedHand(
  { cards, split, doubled }: HandShape,
  { total, soft, limit }: Pick<Reading, "total" | "soft" | "limit">,
): HandInfo {
  return { cards, split, doubled, total, soft, limit };
}

export function handInfo(hand: Hand): HandInfo {
  return countedHand(handShape(hand), hand.reading);
}
