import { availableProducts, possessions, react, settleChoice, slotsFilled, storeCapacities } from "@boxman/engine";
import { changed, gainedIn, imagineShopping, quietTurn, roomPower, shopPower } from "@boxman/engine/kit";
import { handInfo } from "../../products/facts.ts";
import { raiseAt } from "../../products/reactions.ts";
import { FREE_REROLLS, PRICE, SETTLEMENT, SHOP_SLOTS } from "../../products/seams.ts";
import { faceOf } from "../../round/cards.ts";
import type { Reading } from "../../round/count.ts";
import type { Round } from "../../round/hand.ts";
import { decide, settlementOf } from "../../round/settlement.ts";
import { netAssets } from "../../run/assets.ts";
import { openPosition, settleDuePositions } from "../../run/finance.ts";
import { endIfBust } from "../../run/progress.ts";
import { currentStage, limitsOf, newStage, roundsLeft, stageOf } from "../../run/stages.ts";
import { changeStage } from "../../run/targets.ts";
import { type BlackjackState, type BlackjackTurn, NO_AIDS } from "../../state.ts";
import { LiveRoundContext } from "../../table/round-context.ts";
import { notifyProducts, payRound } from "../../table/showdown.ts";
import { type Controller, dealImagined, imaginedCards, playImagined } from "./imagined-hands.ts";

/** This is what an average round wins and loses, in opening stakes. */
export interface Takings {
  readonly won: number;
  readonly lost: number;
}

/** This is what a player's products did in a rehearsal. Money is counted in opening stakes, for an average round. */
export interface Outlook extends Takings {
  /** They multiply what a win would have paid by this much. The rest of what they add to `won` is flat. */
  readonly scale: number;
  /** This came in apart from the hands. */
  readonly cash: number;
  /** What the products do to the shop and the slots is worth this many times the winnings. */
  readonly power: number;
  /** A bust player is staked this much. */
  readonly rescue: number;
  /** They give each stage this many more rounds, and multiply its target by `harder`. */
  readonly extraRounds: number;
  readonly harder: number;
  /** Clearing the next stage lets the player pick this many products. */
  readonly prizes: number;
  /** These products joined the table in the rehearsal. */
  readonly gained: readonly string[];
}

/** The products go back to how they are now after this many rounds, so that growth and wear both show. */
export const ROUNDS_PER_LIFE = 12;
const STAKES_IN_HAND = 10;
const STAKES_INVESTED = 1;
/** Where stages have targets, these are the stakes and bankrolls of successive rounds, as shares of the target. */
const STAKES = [0.09, 0.09, 0.15, 0.06, 0.1, 0.1, 0.2];
const BANKROLLS = [0.6, 0.8, 0.45, 0.9, 0.55];
/** There, a stage is cleared after each of these rounds of a life, counted from 0. */
const CLEARED_AFTER = [7, 11];
const RICHER = 3;
const LIST_PRICE = 1000;

const nth = (cycle: readonly number[], number: number): number => cycle[number % cycle.length] as number;

/** Returns how much more the products would pay for a round's wins if the table had paid more, and how much more that is. */
function slopeOf(turn: BlackjackTurn, player: string, round: Round): [paid: number, owed: number] {
  const reading = round.dealerReading as Reading;
  const [hand] = round.hands;
  const reason = hand && decide(hand, reading);
  const plain = hand && reason && settlementOf(hand, reason, new LiveRoundContext(turn, player).terms);
  if (!hand || !plain?.payout) return [0, 0];
  const facts = { reason, hand: handInfo(hand), dealer: { cards: round.dealer.map(faceOf), total: reading.total } };
  const stream = turn.stream(`hooks:${player}`);
  const { position } = stream;
  const paid = (payout: number): number => {
    const settled = turn.fold(player, SETTLEMENT, { ...plain, payout }, { facts });
    // The products' draws start again, so that each fold has the same luck.
    stream.position = position;
    return settled.payout;
  };
  return [paid(plain.payout * RICHER) - paid(plain.payout), plain.payout * (RICHER - 1)];
}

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

/**
 * Has the engine play imagined rounds with a player's products, with an investment and some shopping between them. It
 * asks nothing of any product, and only measures what happens.
 */
export function rehearse(controller: Controller, from: BlackjackState, lives: number, odds: number): Outlook {
  const player = from.host as string;
  const state = changed(from, { round: null, streams: {}, aids: NO_AIDS });
  const { minimum, maximum } = limitsOf(controller.table(state));
  const target = state.run?.stage?.target;
  const { shop, run } = controller.rules.settings;
  const investments = availableProducts(controller.table(state)).filter(({ def }) => def.side === "investment");
  const gained: string[] = [];
  const begin = (balance: number): BlackjackTurn => {
    const turn = quietTurn(controller, state);
    const { loadout } = turn.seat(player);
    Object.assign(turn.edit(player), {
      ledger: { balance, positions: [] },
      loadout: changed(loadout, { preparations: [] }),
      choice: null,
    });
    return turn;
  };
  let [won, lost, cash, slope, owed, staked] = [0, 0, 0, 0, 0, 0];
  let effects: StageEffects | undefined;
  for (let life = 0; life < lives; life++) {
    const turn = begin(STAKES_IN_HAND * maximum);
    const investment = investments[life % investments.length];
    if (investment) openPosition(turn, player, investment, target ? minimum : STAKES_INVESTED * maximum);
    for (let played = 0; played < ROUNDS_PER_LIFE; played++) {
      const number = life * ROUNDS_PER_LIFE + played;
      const stake = target ? Math.max(minimum, Math.min(maximum, Math.ceil(target * nth(STAKES, number)))) : maximum;
      const balance = target ? Math.max(2 * stake, Math.ceil(target * nth(BANKROLLS, number))) : STAKES_IN_HAND * stake;
      turn.edit(player).ledger = { positions: turn.seat(player).ledger.positions, balance };
      turn.state.shoe = { cards: imaginedCards(turn, state.seed, number), next: 0, known: 0 };
      turn.stream(`hooks:${player}`).position = number * 16;
      const before = netAssets(turn.state);
      dealImagined(turn, player, stake);
      const round = playImagined(turn, player, odds);
      const [more, on] = slopeOf(turn, player, round);
      const net = payRound(turn, player, round);
      notifyProducts(turn, player, { type: "roundEnd", net });
      turn.state.played++;
      turn.state.aids = NO_AIDS;
      settleDuePositions(turn, player);
      const endsStage = target ? CLEARED_AFTER.includes(played) : played % run.stageRounds === 0;
      if (endsStage || !shop.perStage) raiseAt(turn, player, { type: "shopOpen" });
      if (shop.perStage ? endsStage : played % 3 === 0)
        imagineShopping(turn, player, possessions(turn.seat(player))[0]?.id);
      if (endsStage && target) {
        const latest = repeatStage(turn, player);
        effects ??= latest;
      } else if (endsStage) raiseAt(turn, player, { type: "stageStart", stage: stageOf(turn) });
      react(turn);
      settleChoice(turn, player);
      for (const outcome of turn.state.outcomes ?? []) {
        won += outcome.payout;
        lost += outcome.stake - outcome.returned;
      }
      cash += netAssets(turn.state) - before - net;
      slope += more;
      owed += on;
      staked += stake;
    }
    gained.push(...gainedIn(turn.events));
  }
  const bust = begin(0);
  endIfBust(bust, player);
  return {
    won: won / staked,
    lost: lost / staked,
    scale: owed > 0 ? slope / owed : 1,
    cash: cash / staked,
    power: powerOf(begin(maximum), player),
    rescue: bust.seat(player).ledger.balance / maximum,
    ...(effects ?? { extraRounds: 0, harder: 1, prizes: 0 }),
    gained: [...new Set([...gained, ...gainedIn(bust.events)])],
  };
}
