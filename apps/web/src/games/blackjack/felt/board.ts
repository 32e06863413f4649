import { type BlackjackView, type CardCode, netOf, type Reading, type Reason } from "@boxman/blackjack";

export interface BoardHand {
  readonly cards: readonly CardCode[];
  readonly stake: number;
  /** Absent while its cards are still arriving. */
  readonly reading?: Reading | undefined;
  readonly active?: boolean;
  /** What it is worth: so far, while products are at work on it. */
  readonly result?: { readonly reason: Reason; readonly net: number } | undefined;
}

/** What lies on the felt, at rest or in the middle of an animation. */
export interface Board {
  /** The number of the round that these cards belong to. */
  readonly round: number;
  /** Null for a card that is face down. */
  readonly dealer: readonly (CardCode | null)[];
  readonly dealerReading: Reading | null;
  readonly hands: readonly BoardHand[];
}

export function boardOf({ phase, round, dealer, hands }: BlackjackView): Board {
  return {
    round: phase === "betting" ? round - 1 : round,
    dealer: dealer.cards,
    dealerReading: dealer.reading,
    hands: hands.map(({ cards, stake, reading, active, outcome }) => ({
      cards,
      stake,
      reading,
      active,
      result: outcome ? { reason: outcome.reason, net: netOf(outcome) } : undefined,
    })),
  };
}
