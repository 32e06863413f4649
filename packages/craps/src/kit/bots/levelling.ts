import { type BotSeat, highest, type Play } from "@boxman/engine/kit";
import { type CrapsSeat, type RunState, wealthOf } from "../../table/state.ts";
import { MOST_ANTES_AHEAD, rollsLeft } from "./forecast.ts";
import { limitOn } from "./plan.ts";
import type { Rung, Rungs } from "./rungs.ts";
import type { Study } from "./study.ts";
import type { CrapsWay } from "./way.ts";

/** A level is never bought for the present blind unless it repays itself within this share of the rolls that are left. */
const URGENCY = 0.7;
/** Nor is it if it costs this share of the wealth. */
const DEAR = 0.3;
/** A level for the blinds to come must repay itself within this many rolls. */
const LONGEST_PAYBACK = 45;
/** The reserve is at most this share of the wealth. */
const MOST_KEPT = 0.5;
/** Where levels are scarce, it weighs this many of them. */
const LIKELIEST = 4;
/** A boost to each blind to come counts for this much, times the bot's patience. */
const LATER = 0.4;
/** Losing a share of the wealth is as bad as losing this many times that share of one blind's winnings. */
export const THRIFT = 1;

type Seat = BotSeat<unknown>;

interface Buyer {
  readonly way: CrapsWay;
  readonly study: Study;
  readonly rungs: Rungs;
  /** No level was worth buying at this version of the rungs. */
  declinedAt: number | undefined;
}

/** Buys the levels that are worth their price. Says whether it bought one. */
export function* levelUp(seat: Seat, buyer: Buyer, run: RunState, bettor: CrapsSeat): Play<boolean> {
  const { rungs, study } = buyer;
  if (study.levelsLeft(run) === 0) return false;
  return yield* (rungs.isScarce ? buyScarce : buyPlentiful)(seat, buyer, run, bettor);
}

function priceOf({ present }: Rungs, { level }: Rung): number {
  return (present.ladder.totals[level] as number) - (present.ladder.totals[level - 1] as number);
}

function* buy(seat: Seat, rungs: Rungs, rung: Rung): Play<boolean> {
  const [move] = seat.moves(["LEVEL_BET"], [rung.income.line.level]);
  if (!move?.enabled) return false;
  yield move.action;
  rungs.rate(rung, rung.level + 1);
  return true;
}

/** Buys the level that does most for this blind and the next few, after what its price takes from the bankroll. */
function* buyScarce(seat: Seat, buyer: Buyer, run: RunState, bettor: CrapsSeat): Play<boolean> {
  const { way, study, rungs } = buyer;
  if (buyer.declinedAt === rungs.version) return false;
  const wealth = wealthOf(bettor);
  const later = LATER * way.patience * Math.min(MOST_ANTES_AHEAD, study.lastAnte - run.ante);
  // Little of the present blind is left for a player who is near its target.
  const now = Math.min(1, Math.log(run.target / wealth));
  const options = rungs.played
    .filter((rung) => rung.step > 0 && priceOf(rungs, rung) < wealth)
    .sort((a, b) => b.step - a.step)
    .slice(0, LIKELIEST)
    .map((rung) => ({
      rung,
      gain: Math.log(rungs.boostFrom(rung)) * (now + later) + THRIFT * Math.log(1 - priceOf(rungs, rung) / wealth),
    }));
  const best = highest(options, ({ gain }) => gain);
  // If the best level is worth buying but the money is on the layout, it is tried again after the next roll.
  if (!best || !(best.gain > 0)) buyer.declinedAt = rungs.version;
  else if (yield* buy(seat, rungs, best.rung)) return true;
  return false;
}

/** Buys the levels that repay themselves soonest, for as long as any will in time. */
function* buyPlentiful(seat: Seat, { way, study, rungs }: Buyer, run: RunState, bettor: CrapsSeat): Play<boolean> {
  const { patience, dawdle, reserve } = way;
  const { present } = rungs;
  const rolls = rollsLeft(run, present.odds);
  let wealth = wealthOf(bettor);
  let income = rungs.income();
  // The bets that it already has come first.
  let cash = Math.min(bettor.ledger.balance, wealth - rungs.staked());
  for (let bought = false; ; bought = true) {
    const best = highest(rungs.played, (rung) => rung.step && rung.step / priceOf(rungs, rung));
    if (!best || best.step <= 0) return bought;
    const price = priceOf(rungs, best);
    const needed = run.target - wealth;
    const payback = price / best.step;
    // With no edge at all, a bot must buy one with whatever it has.
    const kept = income > 0 ? Math.min(reserve * present.usualBet, MOST_KEPT * wealth) : 1;
    const paysNow = payback < Math.min((patience * needed) / income, URGENCY * rolls) && price < DEAR * wealth;
    const hasTime = run.ante < study.lastAnte && (needed + price) / (income + best.step) < dawdle * rolls;
    if (price > cash - kept || !(paysNow || (hasTime && payback < LONGEST_PAYBACK))) return bought;
    cash -= price + (best.gain === 0 ? limitOn(best.income.line, present.limits) : 0);
    wealth -= price;
    income += best.step;
    if (!(yield* buy(seat, rungs, best))) return bought;
  }
}
