import { type Profile, Stream } from "@boxman/engine";
import { blackjackSettings } from "../knobs.ts";
import type { CardCode } from "../round/cards.ts";
import { type Reading, readCards } from "../round/count.ts";
import { activeHand, type Round } from "../round/hand.ts";
import { cannotDouble, cannotHit, cannotSplit, cannotSurrender } from "../round/legality.ts";
import { checkHole, deal, double, hit, type Pit, split, stand, surrender } from "../round/play.ts";
import { decide, netOf, settlementOf } from "../round/settlement.ts";
import { cardsLeft, type Shoe, shuffledShoe, takeCard } from "../round/shoe.ts";
import { classicTerms } from "../round/terms.ts";
import { basicPlay, pipsOf } from "./basic-strategy.ts";

/** Large enough that no payout is rounded. */
export const SIMULATED_STAKE = 100;
const Z_95 = 1.96;

export interface EdgeEstimate {
  readonly rounds: number;
  readonly net: number;
  /** The share of the opening bet that the house keeps. */
  readonly edge: number;
  /** Half the width of its 95% interval. */
  readonly margin: number;
}

function playBasic(round: Round, pit: Pit): Round {
  const { terms } = pit;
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
  if (play === "DOUBLE") return double(round, pit, stake);
  if (play === "SPLIT") return split(round, pit);
  if (play === "SURRENDER") return surrender(round, pit, terms.surrenderRate);
  return play === "HIT" && !cannotHit(round, terms) ? hit(round, pit) : stand(round, pit);
}

/** Plays basic strategy with no products on the table's own round and shoe: a table of the same seed gets the same cards. */
export function simulateBasicStrategy(rounds: number, seed: string, profile: Profile = {}): EdgeEstimate {
  const settings = blackjackSettings(profile);
  const terms = classicTerms(settings.play);
  const stream = new Stream(seed, "deal");
  const fresh = (): Shoe => shuffledShoe(settings.shoe.decks, stream);
  const table = { shoe: fresh() };
  const pit: Pit = {
    terms,
    draw: () => takeCard(table, fresh),
    read: (hand) => readCards(hand.cards, terms.player, hand.split),
    mayRescue: () => false,
  };
  let net = 0;
  let squares = 0;
  for (let played = 0; played < rounds; played++) {
    let round = deal(pit, SIMULATED_STAKE);
    if (round.phase === "insurance") round = checkHole(round, pit, 0);
    while (round.phase !== "over") round = playBasic(round, pit);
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
