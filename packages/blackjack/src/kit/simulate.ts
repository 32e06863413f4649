import { Stream } from "@boxman/engine";
import type { BlackjackSettings } from "../knobs.ts";
import { type Reading, readCards } from "../round/count.ts";
import { activeHand, type Round } from "../round/hand.ts";
import {
  checkHole,
  deal,
  double,
  hit,
  insuranceStake,
  type RoundContext,
  split,
  stand,
  surrender,
} from "../round/play.ts";
import { decide, insuranceSettlement, netOf, settlementOf } from "../round/settlement.ts";
import { cardsLeft, fullDecks, type Shoe, shuffledShoe, takeCard } from "../round/shoe.ts";
import { classicTerms, type Terms } from "../round/terms.ts";
import type { Rates } from "../state.ts";
import { type Play, SolvedStrategy, sightOf } from "./solved-strategy.ts";

/** Returns a strategy's play for a round's active hand. It looks at only the dealer's up card. */
export function choosePlay(strategy: SolvedStrategy, round: Round, terms: Terms, rates: Rates = terms): Play {
  return strategy.play(sightOf(round, terms, { upcard: round.dealer[0] }, rates, true));
}

function playOn(strategy: SolvedStrategy, round: Round, context: RoundContext): Round {
  const { terms } = context;
  const play = choosePlay(strategy, round, terms);
  if (play === "DOUBLE") return double(round, context, activeHand(round).stake * (terms.doubleMultiplier - 1));
  if (play === "SPLIT") return split(round, context);
  if (play === "SURRENDER") return surrender(round, context, terms.surrenderRate);
  return play === "HIT" ? hit(round, context) : stand(round, context);
}

/**
 * Returns a function that plays the next round with no products, and gives what it gained. It uses the same round and
 * shoe code as a table, so a table with the same seed gets the same cards.
 */
export function plainRounds(settings: BlackjackSettings, seed: string, stake: number): () => number {
  const terms = classicTerms(settings.play);
  const strategy = new SolvedStrategy(terms);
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
  return () => {
    let round = deal(context, stake);
    if (round.phase === "insurance") round = checkHole(round, context, strategy.insures ? insuranceStake(stake) : 0);
    while (round.phase !== "over") round = playOn(strategy, round, context);
    const dealer = round.dealerReading as Reading;
    let gain = round.insurance > 0 ? netOf(insuranceSettlement(round.insurance, dealer, terms)) : 0;
    for (const hand of round.hands) gain += netOf(settlementOf(hand, decide(hand, dealer), terms));
    if (cardsLeft(table.shoe) <= settings.shoe.reserve) table.shoe = fresh();
    return gain;
  };
}
