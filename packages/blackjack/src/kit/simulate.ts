import { type Profile, Stream } from "@boxman/engine";
import { blackjackSettings } from "../knobs.ts";
import type { CardCode } from "../round/cards.ts";
import { type Reading, readCards } from "../round/count.ts";
import { activeHand, type Round } from "../round/hand.ts";
import { cannotDouble, cannotHit, cannotSplit, cannotSurrender } from "../round/legality.ts";
import { checkHole, deal, double, hit, type RoundContext, split, stand, surrender } from "../round/play.ts";
import { decide, netOf, settlementOf } from "../round/settlement.ts";
import { cardsLeft, fullDecks, type Shoe, shuffledShoe, takeCard } from "../round/shoe.ts";
import { classicTerms } from "../round/terms.ts";
import { basicPlay, pipsOf } from "./basic-strategy.ts";

/** This stake is large enough that no payout is rounded. */
export const SIMULATED_STAKE = 100;
const Z_95 = 1.96;

export interface EdgeEstimate {
  readonly rounds: number;
  readonly net: number;
  /** The house edge is measured as a share of the opening bet. */
  readonly edge: number;
  /** This is half the width of the edge's 95% confidence interval. */
  readonly margin: number;
}

function playBasic(round: Round, context: RoundContext): Round {
  const { terms } = context;
  const { cards, stake, reading } = activeHand(round);
  const play = basicPlay(
    reading.total,
    reading.soft,
    pipsOf(cards[0] as CardCode),
    pipsOf(round.dealer[0] as CardCode),
    {
      double: !cannotDouble(round, terms),
      split: !cannotSplit(round, terms),
      surrender: !cannotSurrender(round, terms),
    },
  );
  if (play === "DOUBLE") return double(round, context, stake);
  if (play === "SPLIT") return split(round, context);
  if (play === "SURRENDER") return surrender(round, context, terms.surrenderRate);
  return play === "HIT" && !cannotHit(round, terms) ? hit(round, context) : stand(round, context);
}

/**
 * Plays basic strategy with no products. It uses the same round and shoe code as a table, so a table with the same seed
 * gets the same cards.
 */
export function simulateBasicStrategy(rounds: number, seed: string, profile: Profile = {}): EdgeEstimate {
  const settings = blackjackSettings(profile);
  const terms = classicTerms(settings.play);
  const stream = new Stream(seed, "deal");
  const cards = fullDecks(settings.shoe.decks);
  const fresh = (): Shoe => shuffledShoe(cards, stream);
  const table = { shoe: fresh() };
  const context: RoundContext = {
    terms,
    draw: () => takeCard(table, fresh),
    read: (hand) => readCards(hand.cards, terms.player, hand.split),
    mayRescue: () => false,
  };
  let net = 0;
  let squares = 0;
  for (let played = 0; played < rounds; played++) {
    let round = deal(context, SIMULATED_STAKE);
    if (round.phase === "insurance") round = checkHole(round, context, 0);
    while (round.phase !== "over") round = playBasic(round, context);
    let gain = 0;
    for (const hand of round.hands)
      gain += netOf(settlementOf(hand, decide(hand, round.dealerReading as Reading), terms));
    net += gain;
    squares += gain * gain;
    if (cardsLeft(table.shoe) <= settings.shoe.reserve) table.shoe = fresh();
  }
  const mean = net / rounds;
  const deviation = Math.sqrt(squares / rounds - mean * mean);
  return {
    rounds,
    net,
    edge: -mean / SIMULATED_STAKE,
    margin: (Z_95 * deviation) / SIMULATED_STAKE / Math.sqrt(rounds),
  };
}
