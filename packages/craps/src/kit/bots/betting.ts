import type { Move } from "@boxman/engine";
import { type BetId, betFamily } from "../../bets/bet-id.ts";
import { stakeLimit } from "./appraiser.ts";
import { attempt, type Play, type Seat } from "./moves.ts";
import { highest, incomeOf, type Prospect } from "./outlook.ts";
import { reserveOf } from "./shopping.ts";
import type { Standing } from "./standing.ts";

/** A level is bought if it repays itself within this many times the rolls that the blind should still take. */
const PATIENCE = 2;
/** And within this share of the rolls that the seven-outs should still allow. */
const URGENCY = 0.7;

/** The largest position that the rules allow is this many times the maximum bet: laid odds. */
const LARGEST_POSITION = 6;

/** A thin bankroll risks this many times less on a bet that seldom wins. */
const LONG_ODDS_CAUTION = 6;

const PLACING = ["PLACE_BET"];

const isLongOdds = (betId: BetId): boolean => ["proposition", "hop", "bonus"].includes(betFamily(betId));

function prospectsOf(standing: Standing): Prospect[] {
  return standing.outlook().prospects(standing.slotsOf(standing.bettor));
}

/** The bets that make money at today's levels. */
export function payingBets(standing: Standing): BetId[] {
  const paying = prospectsOf(standing).filter((prospect) => incomeOf(prospect, standing.run.betLevels) > 0);
  const bets = new Set<BetId>();
  for (const { line } of paying) {
    for (const { id, flat } of line.bets) {
      // Odds cannot be had without their line bet, whatever that makes by itself.
      if (flat?.made === "come-out") bets.add(flat.id);
      bets.add(id);
    }
  }
  return [...bets];
}

/** The most to put on one bet, or null if the bot can afford all that the table allows. */
export function cautionOf({ bettor, view }: Standing): number | null {
  const limit = stakeLimit(bettor.wealth);
  return view.limits.max !== null && limit >= LARGEST_POSITION * view.limits.max ? null : limit;
}

/** Buys the levels that repay themselves soonest, for as long as any will in time. */
export function* levelUp(seat: Seat, standing: Standing, levelCost: number): Play {
  const { run, bettor, appraiser } = standing;
  const levels = { ...run.betLevels };
  const prospects = prospectsOf(standing);
  const open = new Set(prospects.filter(({ line }) => line.level));
  // A thin bankroll cannot fill its odds, so it must not count on them.
  const counted = cautionOf(standing) === null ? prospects : [...open];
  const rollsLeft = (run.sevenOutsLeft ?? Number.POSITIVE_INFINITY) * appraiser.rollsPerSevenOut;
  const costOf = ({ line }: Prospect): number => levelCost * (levels[line.level as BetId] ?? 1);
  const gainOf = (prospect: Prospect): number =>
    incomeOf(prospect, levels, 1) - Math.max(0, incomeOf(prospect, levels));
  for (let spent = 0; ; ) {
    const best = highest(open, (prospect) => gainOf(prospect) / costOf(prospect));
    if (!best) return;
    const cost = costOf(best.item);
    const income = counted.reduce((sum, prospect) => sum + Math.max(0, incomeOf(prospect, levels)), 0);
    const rollsNeeded = (run.target - bettor.wealth + spent) / income;
    const repaid = best.score * Math.min(PATIENCE * rollsNeeded, URGENCY * rollsLeft) > 1;
    if (!repaid || spent + cost > bettor.bankroll - reserveOf(standing)) return;
    const betId = best.item.line.level as BetId;
    if (yield* attempt(seat, "LEVEL_BET", { betId })) {
      levels[betId] = (levels[betId] ?? 1) + 1;
      spent += cost;
    } else open.delete(best.item);
  }
}

function stakeFor({ action, range }: Move, limit: number | null): number {
  const { min = 0, max = 0, step = 1 } = range ?? {};
  if (limit === null) return max;
  const most = isLongOdds(action.betId as BetId) ? Math.ceil(limit / LONG_ODDS_CAUTION) : limit;
  return Math.min(max, Math.max(min, most - (most % step)));
}

/** Fills each bet to the table's maximum. With a limit of its own, it adds only to an empty spot. */
export function* placeBets(seat: Seat, bets: readonly BetId[], limit: number | null): Play {
  const up = limit === null ? [] : seat.moves(["REMOVE_BET"]).map(({ action }) => action.betId);
  let first = true;
  for (const listed of seat.moves(PLACING, bets)) {
    const { betId } = listed.action;
    if (!listed.enabled || up.includes(betId)) continue;
    // Each stake changes what the next may be.
    const move = first ? listed : seat.moves(PLACING, [betId as string])[0];
    if (move?.enabled) yield { type: "PLACE_BET", player: move.action.player, betId, amount: stakeFor(move, limit) };
    first = false;
  }
}

/** A bet that pays is worth having at work on the come-out too. */
export function* callBetsOn(seat: Seat): Play {
  for (const { enabled, action } of seat.moves(["SET_WORKING"])) if (enabled && action.working) yield action;
}

/** A run cannot roll without a working bet: makes the least one that it can, or calls one on. */
export function* keepDiceMoving(seat: Seat): Play<boolean> {
  if (yield* attempt(seat, "PLACE_BET", { betId: "field" })) return true;
  return (yield* attempt(seat, "SET_WORKING", { working: true })) || (yield* attempt(seat, "PLACE_BET"));
}

/** Only the bankroll counts towards the target, so bets come down when that would reach it. */
export function* cashIn(seat: Seat, { bettor, run }: Standing): Play<boolean> {
  if (bettor.wealth < run.target) return false;
  const movable = seat.moves(["REMOVE_BET"]).filter(({ enabled }) => enabled);
  const stakes = bettor.positions.filter(({ betId }) => movable.some(({ action }) => action.betId === betId));
  if (stakes.reduce((sum, { stake }) => sum + stake, bettor.bankroll) < run.target) return false;
  return yield* attempt(seat, "REMOVE_BET");
}
