import type { Neighbours, ProductKind, Rarity } from "@boxman/engine";
import { faceOf, type PlayingCard } from "../round/cards.ts";
import type { Reading } from "../round/count.ts";
import type { Hand, Holding } from "../round/hand.ts";
import type { Reason, Settlement } from "../round/settlement.ts";
import type { Phase } from "../state.ts";

/** One of the player's hands, before it is counted. */
export interface HandShape {
  readonly cards: readonly PlayingCard[];
  readonly split: boolean;
  readonly doubled: boolean;
}

/** One of the player's hands. It is bust when `total` is over `limit`. */
export interface HandInfo extends HandShape {
  readonly total: number;
  /** A card in it could still count for less. */
  readonly soft: boolean;
  readonly limit: number;
}

/** What `settlement` is told. */
export interface Showdown {
  /** What the cards decided, whatever earlier products have made of it. */
  readonly reason: Reason;
  readonly hand: HandInfo;
  readonly dealer: { readonly cards: readonly PlayingCard[]; readonly total: number };
}

/** What `tableActions` is told. Between rounds there is no hand, and the stake is the minimum bet. */
export interface Situation {
  readonly phase: Phase;
  readonly stake: number;
  readonly hand: HandInfo | null;
}

/** The product that `shopPrice` is pricing. */
export interface Ware {
  readonly id: string;
  readonly kind: ProductKind;
  readonly rarity: Rarity;
}

/** An investment that has come due. Its counts are of the hands settled while it was open. */
export interface Maturing {
  readonly principal: number;
  /** What `onOpen` drew, or 0. */
  readonly secret: number;
  readonly wins: number;
  readonly losses: number;
  readonly naturals: number;
}

/** What `remember` is told of. */
export type BlackjackMemoryEvent =
  | { readonly type: "deal"; readonly stake: number }
  | ({ readonly type: "settled"; readonly settlement: Settlement } & Showdown)
  | { readonly type: "roundEnd"; readonly net: number }
  | { readonly type: "reroll" }
  | { readonly type: "buy" | "sell"; readonly productId: string; readonly kind: ProductKind };

/** What a row may list under `reads`, and what its hooks are then given under that name. */
export interface BlackjackReads {
  readonly bankroll: number;
  readonly stage: number;
  /** The minimum bet. */
  readonly minimum: number;
  /** How many are in force, silenced ones included. */
  readonly houseRules: number;
  /** How many unused consumables the player holds. */
  readonly items: number;
  readonly positions: { readonly invested: number; readonly owed: number };
  readonly neighbours: Neighbours;
}

export function handShape({ cards, split, doubled }: Holding): HandShape {
  return { cards: cards.map(faceOf), split, doubled };
}

export function countedHand(shape: HandShape, { total, soft, limit }: Reading): HandInfo {
  return { ...shape, total, soft, limit };
}

export function handInfo(hand: Hand): HandInfo {
  return countedHand(handShape(hand), hand.reading);
}
