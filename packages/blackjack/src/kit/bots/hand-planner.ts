import { highest, quietTurn, remembered } from "@boxman/engine/kit";
import { type CardCode, pipsOf } from "../../round/cards.ts";
import { isBust, type Reading, readCards } from "../../round/count.ts";
import { activeHand, type Hand, isSplitAce, type Round } from "../../round/hand.ts";
import { dealerDraws, handOf } from "../../round/play.ts";
import { netOf } from "../../round/settlement.ts";
import type { Terms } from "../../round/terms.ts";
import type { BlackjackState, BlackjackTurn } from "../../state.ts";
import { LiveRoundContext } from "../../table/round-context.ts";
import { settle, showdownOf } from "../../table/showdown.ts";
import type { Play, Sight } from "../solved-strategy.ts";
import type { Bet } from "./bets.ts";
import { type Imagination, withSameLuck } from "./imagination.ts";

/** A draw stands for all the shoe's cards of one value. */
interface Draw {
  readonly card: CardCode;
  readonly chance: number;
}

/** Maps each total that the dealer may end on to its chance. */
type Endings = ReadonlyMap<number, number>;

/** A hand is not planned beyond this many cards, since its cards might count for nothing. */
const MOST_CARDS = 8;

/** `shoe` is in order of value. */
function drawsFrom(shoe: readonly CardCode[]): Draw[] {
  const draws: Draw[] = [];
  for (let start = 0, end = 1; start < shoe.length; end++) {
    if (end < shoe.length && pipsOf(shoe[end] as CardCode) === pipsOf(shoe[start] as CardCode)) continue;
    // Taking the cards from different places gives the draws different suits.
    draws.push({
      card: shoe[start + ((5 * draws.length + 1) % (end - start))] as CardCode,
      chance: (end - start) / shoe.length,
    });
    start = end;
  }
  return draws;
}

const keyOf = ({ total, soft }: Reading): number => 2 * total + Number(soft);

/** Works out how the dealer's hand ends, from one shoe and under one set of house rules. */
export class Dealer {
  readonly shoe: readonly CardCode[];
  readonly terms: Terms;
  readonly draws: readonly Draw[];
  private readonly known = new Map<number, Endings>();

  constructor(shoe: readonly CardCode[], terms: Terms) {
    this.shoe = shoe;
    this.terms = terms;
    this.draws = drawsFrom(shoe);
  }

  /** The dealer holds `cards` and any that the player has not seen, has no natural, and then draws `upcoming` first. */
  endings(cards: readonly CardCode[], upcoming: readonly CardCode[]): Endings {
    const { terms } = this;
    if (cards.length < 2) {
      const possible = this.draws.filter(({ card }) => !readCards([...cards, card], terms.dealer).natural);
      return this.mixed(possible, (card) => this.endings([...cards, card], upcoming));
    }
    const reading = readCards(cards, terms.dealer);
    if (!dealerDraws(reading, terms)) return new Map([[Math.min(reading.total, reading.limit + 1), 1]]);
    const [next, ...later] = upcoming;
    if (next) return this.endings([...cards, next], later);
    return remembered(this.known, keyOf(reading), () =>
      this.mixed(this.draws, (card) => this.endings([...cards, card], [])),
    );
  }

  private mixed(draws: readonly Draw[], after: (card: CardCode) => Endings): Endings {
    const all = draws.reduce((sum, { chance }) => sum + chance, 0);
    const endings = new Map<number, number>();
    for (const { card, chance } of draws)
      for (const [total, share] of after(card)) endings.set(total, (endings.get(total) ?? 0) + (chance * share) / all);
    return endings;
  }
}

/**
 * Finds the best play for one hand by having the engine count and settle each hand that could follow from it, with the
 * player's products and the house rules. It goes by what each result is worth to the run, and not by its mean.
 */
export class HandPlanner {
  private readonly turn: BlackjackTurn;
  private readonly player: string;
  private readonly context: LiveRoundContext;
  private readonly round: Round;
  private readonly dealer: Dealer;
  private readonly sight: Sight;
  private readonly worth: Bet["worth"];
  private readonly withLuck: ReturnType<typeof withSameLuck>;
  private readonly upcoming: readonly CardCode[];
  private readonly endings: Endings[] = [];
  private readonly planned = new Map<number, number>();

  constructor({ controller }: Imagination, state: BlackjackState, dealer: Dealer, sight: Sight, worth: Bet["worth"]) {
    this.turn = quietTurn(controller, state);
    this.player = state.host as string;
    this.context = new LiveRoundContext(this.turn, this.player);
    this.round = state.round as Round;
    this.dealer = dealer;
    this.sight = sight;
    this.worth = worth;
    this.withLuck = withSameLuck(this.turn, this.player);
    this.upcoming = state.shoe.cards.slice(state.shoe.next, state.shoe.next + state.shoe.known);
  }

  bestPlay(): Play {
    const { may, rates } = this.sight;
    const hand = activeHand(this.round);
    const worths = new Map<Play, number>([["STAND", this.standing(hand, 0)]]);
    if (may.hit) worths.set("HIT", this.hitting(hand, 0));
    if (may.double) {
      const raise = Math.min(this.turn.seat(this.player).ledger.balance, hand.stake * (rates.doubleMultiplier - 1));
      worths.set("DOUBLE", this.doubling(hand, raise));
    }
    if (may.split)
      worths.set("SPLIT", this.hitting(handOf(this.context, hand.cards.slice(1), hand.stake, true, false), 0));
    if (may.surrender) worths.set("SURRENDER", this.settled({ ...hand, surrendered: rates.surrenderRate }, 0));
    return (highest(worths, ([, worth]) => worth) as [Play, number])[0];
  }

  /** Returns the mean of something over the card that comes after `drawn` others. */
  private overCard(drawn: number, worth: (card: CardCode) => number): number {
    const known = this.upcoming[drawn];
    if (known) return worth(known);
    let mean = 0;
    for (const { card, chance } of this.dealer.draws) mean += chance * worth(card);
    return mean;
  }

  private hitting({ cards, stake, split }: Hand, drawn: number): number {
    return this.overCard(drawn, (card) => {
      const hand = handOf(this.context, [...cards, card], stake, split, false);
      const { total, limit, natural } = hand.reading;
      const mayHit = total < limit && !natural && hand.cards.length < MOST_CARDS && !isSplitAce(hand);
      const best = (): number =>
        Math.max(this.standing(hand, drawn + 1), mayHit ? this.hitting(hand, drawn + 1) : Number.NEGATIVE_INFINITY);
      // Beyond the first card, and those that are known, hands of the same total are taken to be worth the same.
      const isExact = drawn < Math.max(1, this.upcoming.length) && !isBust(hand.reading);
      return isExact ? best() : remembered(this.planned, 2 * keyOf(hand.reading) + Number(split), best);
    });
  }

  private doubling({ cards, stake, split }: Hand, raise: number): number {
    return this.overCard(0, (card) =>
      this.standing(handOf(this.context, [...cards, card], stake + raise, split, true), 1),
    );
  }

  private standing(hand: Hand, drawn: number): number {
    const { total, natural } = hand.reading;
    if (isBust(hand.reading) || natural) return this.settled(hand, 0);
    const { upcard, hole } = this.sight.seen;
    const at = Math.min(drawn, this.upcoming.length);
    this.endings[at] ??= this.dealer.endings([upcard ?? [], hole ?? []].flat(), this.upcoming.slice(at));
    // Every total under the player's is settled as one, and so is every total that is well over it.
    const worths = new Map<number | "bust", number>();
    let mean = 0;
    for (const [ending, chance] of this.endings[at]) {
      const lead = ending > this.dealer.terms.dealer.limit ? "bust" : Math.max(-1, Math.min(2, ending - total));
      mean += chance * remembered(worths, lead, () => this.settled(hand, ending));
    }
    return mean;
  }

  /** A `total` of 0 is for a hand that the dealer does not play against. */
  private settled(hand: Hand, total: number): number {
    const { turn, player, round } = this;
    const shown = total || this.dealer.terms.dealerStands;
    const reading = {
      counted: shown,
      total: shown,
      soft: false,
      limit: this.dealer.terms.dealer.limit,
      natural: false,
    };
    const net = netOf(this.withLuck(() => settle(turn, player, hand, showdownOf(hand, round.dealer, reading))));
    // The two hands of a new split are taken to go the same way, which makes a split look no safer than it is.
    return this.worth(hand.split && !activeHand(round).split ? 2 * net : net);
  }
}
