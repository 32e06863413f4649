import { type CardCode, faceOf } from "./cards.ts";
import type { Reading } from "./count.ts";

/** A hand before it is read. */
export interface Holding {
  readonly cards: readonly CardCode[];
  readonly stake: number;
  readonly split: boolean;
  readonly doubled: boolean;
}

export interface Hand extends Holding {
  readonly reading: Reading;
  /** The share of its stake, in percent, that it was surrendered for. */
  readonly surrendered: number | null;
}

export type RoundPhase = "insurance" | "playing" | "busted" | "over";

/** What anyone may know of a round, which is all of it but the dealer's cards. */
export interface PublicRound {
  /** In the phase `busted`, the active hand has bust and the player has something that might yet save it. */
  readonly phase: RoundPhase;
  readonly hands: readonly Hand[];
  readonly active: number;
  /** The stake on insurance. */
  readonly insurance: number;
}

/** One deal, from its first card to the dealer's last. Bankrolls and output belong to its caller. */
export interface Round extends PublicRound {
  /** The up card, the hole card, then whatever the dealer draws. */
  readonly dealer: readonly CardCode[];
  /** Is set once the round is over. */
  readonly dealerReading: Reading | null;
}

export function activeHand({ hands, active }: PublicRound): Hand {
  return hands[active] as Hand;
}

export function isSplitAce({ cards, split }: Holding): boolean {
  return split && faceOf(cards[0] as CardCode).rank === "A";
}
