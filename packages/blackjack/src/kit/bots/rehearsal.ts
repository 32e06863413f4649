import {
  availableProducts,
  copyOf,
  possessions,
  react,
  type Seat,
  sameJson,
  settleChoice,
  slotsFilled,
  storeCapacities,
} from "@boxman/engine";
import { gainedIn, imagineShopping, quietTurn, roomPower, shopPower, withSeat } from "@boxman/engine/kit";
import { raiseAt } from "../../products/reactions.ts";
import { FREE_REROLLS, PRICE, SETTLEMENT, SHOP_SLOTS } from "../../products/seams.ts";
import { faceOf } from "../../round/cards.ts";
import type { Reading } from "../../round/count.ts";
import type { Hand, Round } from "../../round/hand.ts";
import { settlementOf } from "../../round/settlement.ts";
import { netAssets } from "../../run/assets.ts";
import { openPosition, settleDuePositions } from "../../run/finance.ts";
import { endIfBust } from "../../run/progress.ts";
import { currentStage, limitsOf, newStage, roundsLeft, stageOf } from "../../run/stages.ts";
import { changeStage } from "../../run/targets.ts";
import { type BlackjackState, type BlackjackTurn, NO_AIDS, playerSeat } from "../../state.ts";
import { LiveRoundContext } from "../../table/round-context.ts";
import { notifyProducts, payRound, showdownOf } from "../../table/showdown.ts";
import { dealImagined, type Imagination, withSameLuck } from "./imagination.ts";
import type { Outlook } from "./outlook.ts";
import { countCard, RANKS_AND_SUITS } from "./shoe-mix.ts";

/** This is what a rehearsal measured. Its `wins` and `losses` are in opening stakes for a round, and `pay` is for a unit of stake. */
export interface Rehearsed extends Outlook {
  /** Says how much more a win would pay if each rank or suit came twice as often. */
  readonly leaning: readonly number[];
  /** These products joined the table in the rehearsal. */
  readonly gained: readonly string[];
}

/** The products go back to how they are now after this many rounds, which is called a life. */
const ROUNDS_PER_LIFE = 12;
/** Products are rehearsed with wins that pay this many times what a loss costs, as they do once a run is under way. */
export const USUAL_ODDS = 1.25;
const STAKES_IN_HAND = 10;
/** Where stages have targets, these are the stakes and bankrolls of successive rounds, as shares of the target. */
const STAKES = [0.06, 0.06, 0.15, 0.15, 0.15, 0.1, 0.2];
const BANKROLLS = [0.6, 0.8, 0.45, 0.9, 0.55];
/** There, a stage is cleared after each of these rounds of a life, counted from 0. */
const CLEARED_AFTER = [4, 11];
/** A rehearsal can show this much leaning to a rank or a suit where there is none. */
const LEANING_BY_LUCK = 0.05;
/** There, stakes are so large that a doubled one helps less than twice as much and hurts more, by these powers. */
const [RAISE_HELPS, RAISE_HURTS] = [0.7, 1.2];
const RICHER = 3;
const LIST_PRICE = 1000;
/** The products' draws for a round start this far after those for the round before. */
const DRAWS_PER_ROUND = 16;

const nth = (cycle: readonly number[], number: number): number => cycle[number % cycle.length] as number;

function powerOf(turn: BlackjackTurn, player: string): number {
  const { shop, table } = turn.rules.settings;
  const context = new LiveRoundContext(turn, player);
  const ware = { id: "", kind: "permanent", rarity: "common" };
  storeCapacities(turn, player, table.slots, table.items);
  const { loadout, holdings } = turn.seat(player);
  const room = loadout.capacity + loadout.slots.length - slotsFilled(turn.content, loadout.slots);
  const terms = {
    prices: context.quote(PRICE, LIST_PRICE, { ware }) / LIST_PRICE,
    rerollPrice: 1 / (1 + context.quote(FREE_REROLLS, shop.freeRerolls)),
    offers: (context.quote(SHOP_SLOTS, shop.slots) + 1) / (shop.slots + 1),
  };
  return shopPower(terms) * roomPower(room - table.slots, holdings.capacity - table.items);
}

type StageEffects = Pick<Outlook, "extraRounds" | "harder" | "prizes">;

/** Tells the products that the stage is cleared, starts it afresh, and returns what they made of that. */
function repeatStage(turn: BlackjackTurn, player: string): StageEffects {
  const stage = stageOf(turn);
  raiseAt(turn, player, { type: "stageClear", stage, roundsLeft: roundsLeft(turn) });
  react(turn);
  const prizes = turn.seat(player).questions?.waiting.length ?? 0;
  if (prizes > 0) delete turn.edit(player).questions;
  const usual = newStage(turn, stage);
  changeStage(turn, () => usual);
  raiseAt(turn, player, { type: "stageStart", stage });
  react(turn);
  const { rounds, target } = currentStage(turn);
  return { extraRounds: rounds - usual.rounds, harder: target / usual.target, prizes };
}

/** Plays lives of imagined rounds, and adds up what happens in them. Each round's money is counted in its opening stakes. */
class Rehearsal {
  rounds = 0;
  /** These are the stakes of the hands that won, and what they were paid. */
  winning = 0;
  won = 0;
  lost = 0;
  cash = 0;
  /** If the table had paid `raised` more for some wins, the products would have made that `passedOn` more. */
  raised = 0;
  passedOn = 0;
  stageEffects: StageEffects | undefined;
  readonly gained = new Set<string>();
  /** These count the ranks and suits in the hands that won: by their stakes, and by what they were paid. */
  readonly cardsWinning = RANKS_AND_SUITS.map(() => 0);
  readonly cardsWon = RANKS_AND_SUITS.map(() => 0);
  private readonly imagination: Imagination;
  private readonly player: string;

  constructor(imagination: Imagination, player: string) {
    this.imagination = imagination;
    this.player = player;
  }

  /** Plays one life, with a position at the bank and some shopping, and returns the table that it leaves. */
  live(state: BlackjackState, life: number): BlackjackState {
    const { player } = this;
    const turn = quietTurn(this.imagination.controller, state);
    const { minimum, maximum } = limitsOf(turn);
    const target = state.run?.stage?.target;
    const financial = availableProducts(turn).filter(({ def }) => def.kind === "financial");
    const product = financial[life % financial.length];
    turn.edit(player).ledger = { balance: STAKES_IN_HAND * maximum, positions: [] };
    if (product) openPosition(turn, player, product, target ? minimum : maximum);
    for (let played = 0; played < ROUNDS_PER_LIFE; played++) {
      const number = life * ROUNDS_PER_LIFE + played;
      const stake = target ? Math.max(minimum, Math.min(maximum, Math.ceil(target * nth(STAKES, number)))) : maximum;
      const balance = target ? Math.max(2 * stake, Math.ceil(target * nth(BANKROLLS, number))) : STAKES_IN_HAND * stake;
      turn.edit(player).ledger = { balance, positions: turn.seat(player).ledger.positions };
      turn.state.shoe = { cards: this.imagination.cards(turn.state, number), next: 0, known: 0 };
      turn.stream(`hooks:${player}`).position = number * DRAWS_PER_ROUND;
      const before = netAssets(turn.state);
      const net = this.playRound(turn, stake);
      this.betweenRounds(turn, played);
      this.cash += (netAssets(turn.state) - before - net) / stake;
    }
    for (const id of gainedIn(turn.events)) this.gained.add(id);
    return turn.state;
  }

  private playRound(turn: BlackjackTurn, stake: number): number {
    const { player } = this;
    dealImagined(turn, player, stake);
    const round = this.imagination.playOut(turn, player, USUAL_ODDS);
    this.tryHigherPay(turn, round, stake);
    const net = payRound(turn, player, round);
    notifyProducts(turn, player, { type: "roundEnd", net });
    this.rounds++;
    for (const [place, outcome] of (turn.state.outcomes ?? []).entries()) {
      const stakes = outcome.stake / stake;
      const [helps, hurts] = turn.state.run?.stage ? [stakes ** RAISE_HELPS, stakes ** RAISE_HURTS] : [stakes, stakes];
      this.lost += hurts * (1 - outcome.returned / outcome.stake);
      if (outcome.result !== "win") continue;
      const won = (helps * outcome.payout) / outcome.stake;
      this.winning += helps;
      this.won += won;
      for (const face of (round.hands[place] as Hand).cards.map(faceOf)) {
        countCard(this.cardsWinning, face, helps);
        countCard(this.cardsWon, face, won);
      }
    }
    return net;
  }

  /** Tells products that multiply a win from those that add to it, by seeing what they would make of a larger one. */
  private tryHigherPay(turn: BlackjackTurn, round: Round, stake: number): void {
    const { player } = this;
    if (!turn.hasHook(player, SETTLEMENT.hook)) return;
    const hand = round.hands[0] as Hand;
    const facts = showdownOf(hand, round.dealer, round.dealerReading as Reading);
    const plain = settlementOf(hand, facts.reason, turn.rules.classic);
    if (plain.payout === 0) return;
    const withLuck = withSameLuck(turn, player);
    const paid = (payout: number): number =>
      withLuck(() => turn.fold(player, SETTLEMENT, copyOf(plain, { payout }), { facts })).payout;
    this.passedOn += (paid(plain.payout * RICHER) - paid(plain.payout)) / stake;
    this.raised += (plain.payout * (RICHER - 1)) / stake;
  }

  private betweenRounds(turn: BlackjackTurn, played: number): void {
    const { player } = this;
    const { shop, run } = turn.rules.settings;
    const hasTarget = turn.state.run?.stage !== undefined;
    turn.state.played++;
    turn.state.aids = NO_AIDS;
    settleDuePositions(turn, player);
    const endsStage = hasTarget ? CLEARED_AFTER.includes(played) : played % run.stageRounds === 0;
    if (endsStage || !shop.perStage) raiseAt(turn, player, { type: "shopOpen" });
    if (shop.perStage ? endsStage : played % 3 === 0)
      imagineShopping(turn, player, possessions(turn.seat(player))[0]?.id);
    if (endsStage && hasTarget) {
      const effects = repeatStage(turn, player);
      this.stageEffects ??= effects;
    } else if (endsStage) raiseAt(turn, player, { type: "stageStart", stage: stageOf(turn) });
    react(turn);
    settleChoice(turn, player);
  }
}

/**
 * Has the engine play imagined rounds with a player's products. It asks nothing of any product, and only measures what
 * happens. To see growth and wear, it plays the first `livesAged` lives twice: the second time with what the first left.
 */
export function rehearse(imagination: Imagination, state: BlackjackState, lives: number, livesAged: number): Rehearsed {
  const player = state.host as string;
  const fresh = new Rehearsal(imagination, player);
  const aged = new Rehearsal(imagination, player);
  let [grown, winning] = [0, 0];
  for (let life = 0; life < lives; life++) {
    const [wonBefore, agedBefore] = [fresh.won, aged.won];
    const left = fresh.live(state, life);
    if (life >= livesAged) continue;
    winning = fresh.winning;
    const { loadout, used } = playerSeat(left) as Seat;
    if (sameJson(loadout, playerSeat(state)?.loadout) && left.composition === state.composition) continue;
    aged.live(withSeat(state, player, { loadout, used }), life);
    grown += aged.won - agedBefore - (fresh.won - wonBefore);
  }
  const bust = quietTurn(imagination.controller, withSeat(state, player, { ledger: { balance: 0, positions: [] } }));
  endIfBust(bust, player);
  const pay = fresh.won / Math.max(1, fresh.winning);
  const { extraRounds = 0, harder = 1, prizes = 0 } = fresh.stageEffects ?? {};
  return {
    wins: fresh.winning / fresh.rounds,
    pay,
    losses: fresh.lost / fresh.rounds,
    scale: fresh.raised > 0 ? fresh.passedOn / fresh.raised : 1,
    growth: grown / Math.max(1, winning) / ROUNDS_PER_LIFE,
    cash: fresh.cash / fresh.rounds,
    power: powerOf(quietTurn(imagination.controller, state), player),
    rescue: bust.seat(player).ledger.balance / limitsOf(bust).maximum,
    extraRounds,
    harder,
    prizes,
    leaning: fresh.cardsWon.map(
      (won, at) => (won - pay * (fresh.cardsWinning[at] as number)) / Math.max(1, fresh.winning),
    ),
    gained: [...new Set([...fresh.gained, ...gainedIn(bust.events)])],
  };
}

const beyondLuck = (leaning: number): number => (Math.abs(leaning) > LEANING_BY_LUCK ? leaning : 0);

/** Takes the luck of the cards out of a rehearsal, by comparing it with the same rounds played with no products. */
export function comparedWith(own: Rehearsed, bare: Rehearsed): Rehearsed {
  const pay = own.pay / bare.pay;
  return copyOf(own, {
    wins: own.wins / bare.wins,
    pay,
    losses: own.losses / bare.losses,
    growth: own.growth / bare.pay,
    cash: own.cash - bare.cash,
    power: own.power / bare.power,
    leaning: own.leaning.map((more, at) => beyondLuck((more - own.scale * (bare.leaning[at] as number)) / bare.pay)),
  });
}
