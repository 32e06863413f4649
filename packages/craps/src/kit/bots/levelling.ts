import { type BotSeat, highest, type Play } from "@boxman/engine/kit";
import { type CrapsSeat, type RunState, wealthOf } from "../../table/state.ts";
import { rollsLeft } from "./forecast.ts";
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
/** If levels are scarce, it need only cost under this share of the wealth. */
const CHEAP = 0.2;
/** A scarce level is chosen by its gain over its price to this power. */
const PRICE_WEIGHT = 0.5;
/** The reserve is at most this share of the wealth. */
const MOST_KEPT = 0.5;

/** Buys the levels that repay themselves soonest, for as long as any will in time. Says whether it bought one. */
export function* levelUp(
  seat: BotSeat<unknown>,
  { way, study, rungs }: { readonly way: CrapsWay; readonly study: Study; readonly rungs: Rungs },
  run: RunState,
  bettor: CrapsSeat,
): Play<boolean> {
  const { patience, dawdle, reserve } = way;
  const { isScarce, present } = rungs;
  const { totals } = present.ladder;
  const priceOf = ({ level }: Rung): number => (totals[level] as number) - (totals[level - 1] as number);
  const meritOf = (rung: Rung): number =>
    rung.step > 0 ? rung.step / priceOf(rung) ** (isScarce ? PRICE_WEIGHT : 1) : 0;
  let left = study.levelsLeft(run);
  if (left === 0) return false;
  const lasts = run.ante < study.lastAnte;
  const rolls = rollsLeft(run, present.odds);
  let wealth = wealthOf(bettor);
  let income = rungs.income();
  // Where levels are plentiful, the bets that it already has come first.
  let cash = Math.min(bettor.ledger.balance, isScarce ? wealth : wealth - rungs.staked());
  for (let bought = false; ; bought = true) {
    const best = highest(rungs.played, meritOf);
    if (!best || best.step <= 0 || left === 0) return bought;
    const price = priceOf(best);
    const needed = run.target - wealth;
    const payback = price / best.step;
    // With no edge at all, a bot must buy one with whatever it has.
    const kept = income > 0 ? Math.min(reserve * present.usualBet, MOST_KEPT * wealth) : 1;
    const isAfforded = price <= cash && price <= (isScarce ? wealth : cash) - kept;
    const paysNow = payback < Math.min((patience * needed) / income, URGENCY * rolls) && price < DEAR * wealth;
    const hasTime = (needed + price) / (income + best.step) < dawdle * rolls && payback < LONGEST_PAYBACK;
    const paysLater = lasts && (hasTime || (isScarce && price < patience * CHEAP * wealth));
    if (!isAfforded || !(paysNow || paysLater)) return bought;
    const [move] = seat.moves(["LEVEL_BET"], [best.income.line.level]);
    if (!move?.enabled) return bought;
    yield move.action;
    income += best.step;
    cash -= price + (best.gain === 0 && !isScarce ? limitOn(best.income.line, present.limits) : 0);
    wealth -= price;
    left--;
    rungs.rate(best, best.level + 1);
  }
}
