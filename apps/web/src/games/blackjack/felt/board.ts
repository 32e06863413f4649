import { type BlackjackView, type CardCode, netOf, type Reading, type Reason } from "@boxman/blackjack";

export interface BoardHand {
  readonly cards: readonly CardCode[];
  readonly stake: number;
  /** The hand's total is missing while its cards are still being dealt. */
  readonly reading?: Reading | undefined;
  readonly active?: boolean;
  /** This is what the hand has won or lost. During an animation it changes as each product acts. */
  readonly result?: { readonly reason: Reason; readonly net: number } | undefined;
}

/** Describes the cards and stakes on the felt, at rest or in the middle of an animation. */
export interface Board {
  /** These cards belong to the round with this number. */
  readonly round: number;
  /** A card that is face down is null. */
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
