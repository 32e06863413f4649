import { type CardCode, faceOf } from "./cards.ts";
import type { Reading } from "./count.ts";

export interface UncountedHand {
  readonly cards: readonly CardCode[];
  readonly stake: number;
  readonly split: boolean;
  readonly doubled: boolean;
}

export interface Hand extends UncountedHand {
  readonly reading: Reading;
  /** If the hand was surrendered, this percentage of its stake comes back. */
  readonly surrendered: number | null;
}

export type RoundPhase = "insurance" | "playing" | "busted" | "over";

/** Holds what anyone may know of a round, which is everything but the dealer's cards. */
export interface PublicRound {
  /** In the phase `busted`, the active hand has bust and the player has something that might yet save it. */
  readonly phase: RoundPhase;
  readonly hands: readonly Hand[];
  readonly active: number;
  readonly insurance: number;
}

/** A round runs from the first card of a deal to the dealer's last card. Its caller handles bankrolls and events. */
export interface Round extends PublicRound {
  /** The up card comes first, then the hole card, and then the cards that the dealer draws. */
  readonly dealer: readonly CardCode[];
  /** This is null until the round is over. */
  readonly dealerReading: Reading | null;
}

export function activeHand({ hands, active }: PublicRound): Hand {
  return hands[active] as Hand;
}

export function isSplitAce({ cards, split }: UncountedHand): boolean {
  return split && faceOf(cards[0] as CardCode).rank === "A";
}
