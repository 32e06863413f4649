import type { Move } from "@boxman/engine";
import { type BetId, betFamily } from "../../bets/bet-id.ts";
import { levelPrice } from "../../run/level-price.ts";
import { stakeLimit } from "./appraiser.ts";
import { attempt, type Play, type Seat } from "./moves.ts";
import { highest, incomeAt, levelOn, type Prospect } from "./outlook.ts";
import type { Reading } from "./reading.ts";
import { reserveOf } from "./shopping.ts";

/** A level is bought if it repays itself within this many times the rolls that the blind should still take. */
const PATIENCE = 2;
/** And within this share of the rolls that the seven-outs should still allow. */
const URGENCY = 0.7;

/** The largest position that the rules allow is this many times the maximum bet: laid odds. */
const LARGEST_POSITION = 6;

/** A thin bankroll risks this many times less on a bet that seldom wins. */
const LONG_ODDS_CAUTION = 6;

const PLACING = ["PLACE_BET"];
const LEVELLING = ["LEVEL_BET"];

/** A line, and the level that it has reached. */
interface Rung {
  readonly prospect: Prospect;
  level: number;
}

const isLongOdds = (betId: BetId): boolean => ["proposition", "hop", "bonus"].includes(betFamily(betId));

function prospectsOf(reading: Reading): Prospect[] {
  return reading.outlook().prospects(reading.slotsOf(reading.bettor));
}

/** The bets that make money at today's levels. */
export function payingBets(reading: Reading): BetId[] {
  const { betLevels } = reading.run;
  const paying = prospectsOf(reading).filter((prospect) => incomeAt(prospect, levelOn(prospect.line, betLevels)) > 0);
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
export function cautionOf({ bettor, view }: Reading): number | null {
  const limit = stakeLimit(bettor.wealth);
  return view.limits.max !== null && limit >= LARGEST_POSITION * view.limits.max ? null : limit;
}

/** Buys the levels that repay themselves soonest, for as long as any will in time. */
export function* levelUp(seat: Seat, reading: Reading): Play {
  const { run, bettor, appraiser } = reading;
  const rungs = prospectsOf(reading).map(
    (prospect): Rung => ({ prospect, level: levelOn(prospect.line, run.betLevels) }),
  );
  const levelled = rungs.filter(({ prospect }) => prospect.line.level);
  // A thin bankroll cannot fill its odds, so it must not count on them.
  const counted = cautionOf(reading) === null ? rungs : levelled;
  const rollsLeft = (run.sevenOutsLeft ?? Number.POSITIVE_INFINITY) * appraiser.rollsPerSevenOut;
  const incomeOf = ({ prospect, level }: Rung): number => Math.max(0, incomeAt(prospect, level));
  const returnOn = (rung: Rung): number =>
    (incomeAt(rung.prospect, rung.level + 1) - incomeOf(rung)) / levelPrice(run, rung.level);
  let open = levelled;
  for (let spent = 0; ; ) {
    const best = highest(open, returnOn);
    if (!best) return;
    const rung = best.item;
    const cost = levelPrice(run, rung.level);
    const rollsNeeded = (run.target - bettor.wealth + spent) / counted.reduce((sum, each) => sum + incomeOf(each), 0);
    const repaid = best.score * Math.min(PATIENCE * rollsNeeded, URGENCY * rollsLeft) > 1;
    if (!repaid || spent + cost > bettor.bankroll - reserveOf(reading)) return;
    const [move] = seat.moves(LEVELLING, [rung.prospect.line.level as BetId]);
    if (move?.enabled) {
      yield move.action;
      rung.level++;
      spent += cost;
    } else open = open.filter((each) => each !== rung);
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
export function* cashIn(seat: Seat, { bettor, run }: Reading): Play<boolean> {
  if (bettor.wealth < run.target) return false;
  const movable = seat.moves(["REMOVE_BET"]).filter(({ enabled }) => enabled);
  const stakes = bettor.positions.filter(({ betId }) => movable.some(({ action }) => action.betId === betId));
  if (stakes.reduce((sum, { stake }) => sum + stake, bettor.bankroll) < run.target) return false;
  return yield* attempt(seat, "REMOVE_BET");
}
