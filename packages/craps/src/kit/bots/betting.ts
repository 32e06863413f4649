import { copyOf, type Move } from "@boxman/engine";
import { ALL_OUT, attempt, type BotSeat, openMoves, type Play } from "@boxman/engine/kit";
import type { BetId } from "../../bets/bet-id.ts";
import type { Bet } from "../../bets/rule-book.ts";
import { isWorking } from "../../round/layout.ts";
import { isTime } from "../../round/puck.ts";
import { sevenOutsLeft } from "../../run/run-state.ts";
import { type CrapsPublicState, type CrapsSeat, type RunState, wealthOf } from "../../table/state.ts";
import { rollsLeft } from "./forecast.ts";
import { multipleOf } from "./income.ts";
import type { Rung, Rungs } from "./rungs.ts";
import { type Mood, type Stakes, spreadEvenly, stakesFor } from "./staking.ts";
import type { Study } from "./study.ts";
import type { CrapsWay } from "./way.ts";

/** The stakes are at their usual size when the blind should take one in this many of the rolls that are left. */
const HURRY = 2.5;
/** They stay between these multiples of that size. */
const LEAST_HURRY = 0.8;
const MOST_HURRY = 3;
/** A player is behind if the blind should take more than this share of the rolls that are left. */
const LATE = 0.8;
/** A bettor who is against the shooter must win all that is lacking on the last seven-out, and stakes this much more. */
const LAST_THROW = 3;
/** At most this share of the wealth is on the layout, since one seven can take it all. */
const EXPOSURE = 0.8;
/** Beyond this many lines, it adds no more once the blind should take under this share of the rolls that are left. */
const FEW_LINES = 3;
const AMPLE_TIME = 0.15;
/** A bet is added to, or comes down if it stays up, once it is out by these factors. */
const UNDERSIZED = 1.5;
const OVERSIZED = 2;

type Seat = BotSeat<unknown>;

/** Makes the bets of one blind. */
export class Betting {
  readonly way: CrapsWay;
  readonly study: Study;
  readonly rungs: Rungs;
  declinedAt: number | undefined;
  private wanted: Stakes = new Map();
  private sized: { readonly version: number; readonly mood: Mood } | undefined;

  constructor(way: CrapsWay, study: Study, rungs: Rungs) {
    this.way = way;
    this.study = study;
    this.rungs = rungs;
  }

  /** Brings the layout to the stakes that it wants, and has them work on the come-out. */
  *bet(seat: Seat, state: CrapsPublicState, bettor: CrapsSeat): Play {
    const { puck } = state;
    const wealth = wealthOf(bettor);
    const mood = this.size(state.run as RunState, wealth);
    const up = new Map(bettor.positions.map(({ betId, stake, called }) => [betId, { stake, called }]));
    let cash = bettor.ledger.balance - (1 - mood.exposure) * wealth;
    for (const { betId, stake } of bettor.positions) {
      const { staysUp, level } = this.study.book.bet(betId);
      const most = OVERSIZED * Math.max(this.rungs.present.limits.min, this.wanted.get(level as BetId)?.flat ?? 0);
      if (!staysUp || stake <= most || !(yield* attempt(seat, { type: "REMOVE_BET", betId }))) continue;
      up.delete(betId);
      cash += stake;
    }
    const isComeOut = isTime("come-out", puck);
    for (const [bet, wanted] of this.wantedBets(puck.number)) {
      // A seven on the come-out does not end the run, so it is still to be feared.
      if ((bet.flat && !up.has(bet.flat.id)) || (mood.sevenOut === 0 && isComeOut && bet.callable)) continue;
      const { stake, called } = up.get(bet.id) ?? { stake: 0, called: null };
      const isDue = cash > 0 && isTime(bet.made, puck) && (stake === 0 || UNDERSIZED * stake < wanted);
      const [move] = isDue ? seat.moves(["PLACE_BET"], [bet.id]) : [];
      if (move?.enabled) {
        const amount = amountNear(move, Math.min(cash, wanted - stake));
        yield { type: "PLACE_BET", player: move.action.player, betId: bet.id, amount };
        cash -= amount;
        up.set(bet.id, { stake: stake + amount, called });
      }
      if (isComeOut && bet.callable && up.has(bet.id) && !isWorking(bet, called, true)) {
        const [call] = seat.moves(["SET_WORKING"], [bet.id]);
        if (call?.enabled) yield call.action;
      }
    }
  }

  /** A run cannot roll without a working bet. With no edge anywhere, the best chance is a large stake on few bets. */
  *betAnyway(seat: Seat, wealth: number): Play<boolean> {
    const hasEdge = this.wanted.size > 0;
    const ids = hasEdge ? ["field"] : this.rungs.played.flatMap(({ income }) => income.line.bets.map(({ id }) => id));
    const move = seat.moves(["PLACE_BET"], ids).find(({ enabled }) => enabled) ?? openMoves(seat, "PLACE_BET")[0];
    if (!move) return yield* attempt(seat, { type: "SET_WORKING", working: true });
    yield copyOf(move.action, { amount: amountNear(move, hasEdge ? 0 : (this.way.boldness * wealth) / 2) });
    return true;
  }

  /** Lists what each bet should hold, with the odds last. */
  private wantedBets(point: number): [Bet, number][] {
    const bets: [Bet, number][] = [];
    for (const { line, flat } of this.wanted.values())
      for (const bet of line.bets) if (bet.made !== "never") bets.push([bet, flat]);
    for (const { line, odds } of this.wanted.values())
      if (odds >= 1) for (const bet of line.odds) bets.push([bet, odds * multipleOf(bet, point)]);
    return bets;
  }

  /** Decides how hard to press, and what each line should then hold, unless nothing has changed. */
  private size(run: RunState, wealth: number): Mood {
    const { rungs, way } = this;
    if (this.sized?.version === rungs.version) return this.sized.mood;
    const lateness = rungs.lateness(run, wealth);
    const left = sevenOutsLeft(run) ?? Number.POSITIVE_INFINITY;
    // A player who cannot expect to reach the target in time has more to fear from the seven-outs than from bust.
    const isCornered = left <= way.lastStand && (left === 1 || lateness > LATE);
    const isAgainst = rungs.played[0]?.income.line.bets[0]?.stance === "wrong";
    const hurry =
      Math.max(LEAST_HURRY, Math.min(MOST_HURRY, HURRY * lateness)) * (isCornered && isAgainst ? LAST_THROW : 1);
    const sevenOut = isCornered && !isAgainst ? 1 - 1 / left : 1;
    const isAllOut = way.boldness >= ALL_OUT;
    const exposure = isAllOut || (isCornered && left === 1) ? 1 : EXPOSURE;
    const mood = { wealth, daring: isAllOut ? ALL_OUT : way.boldness * hurry, sevenOut, exposure };
    const lines = (sevenOut === 0 ? rungs.all : rungs.played).toSorted((a, b) => b.gain - a.gain);
    const needed = (run.target - wealth) / (AMPLE_TIME * rollsLeft(run, rungs.present.odds));
    const chosen = isCornered || rungs.present.needsEveryLine || way.stakes === "even" ? lines : enough(lines, needed);
    const stakes = stakesFor(chosen, mood, this.study.shapes, rungs.present, this.wanted);
    this.wanted = way.stakes === "even" && !isCornered ? spreadEvenly(stakes, lines, rungs.present.mostBets) : stakes;
    this.sized = { version: rungs.version, mood };
    return mood;
  }
}

/** Returns the first of some lines that together make an income. Each further one would only be more to keep up. */
function enough(lines: readonly Rung[], income: number): Rung[] {
  let made = 0;
  return lines.filter(({ gain }, at) => {
    const isNeeded = at < FEW_LINES || made < income;
    made += gain;
    return isNeeded;
  });
}

function amountNear({ range }: Move, wanted: number): number {
  const { min = 0, max = 0, step = 1 } = range ?? {};
  return Math.min(max, Math.max(min, Math.floor(wanted / step) * step));
}
