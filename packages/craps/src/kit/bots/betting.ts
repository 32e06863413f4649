import type { Move } from "@boxman/engine";
import { ALL_OUT, attempt, type BotSeat, openMoves, type Play } from "@boxman/engine/kit";
import type { BetId } from "../../bets/bet-id.ts";
import type { Bet } from "../../bets/rule-book.ts";
import { isWorking } from "../../round/layout.ts";
import { isTime } from "../../round/puck.ts";
import { sevenOutsLeft } from "../../run/run-state.ts";
import { type CrapsPublicState, type CrapsSeat, type RunState, wealthOf } from "../../table/state.ts";
import { type Blind, LEVELLED_SHARE, rollsLeft } from "./forecast.ts";
import { flatRate, type Income, limitOn, lossRate, profitOf, winRate } from "./income.ts";
import { breadthAt, type CrapsWay } from "./way.ts";

/** A level is never bought unless it repays itself within this share of the rolls that are left. */
const URGENCY = 0.7;
/** A level for the blinds to come must repay itself within this many rolls. */
const LONGEST_PAYBACK = 45;
/** At most this share of the bankroll is on the layout, since one seven can take it all. */
const EXPOSURE = 0.6;
/** A player is behind if the blind should take more than this share of the rolls that are left. */
const LATE = 0.8;
/** No run of luck on bets with no edge is likely to win more than this many maximum bets. */
const LUCKY_GAIN = 100;
/** A bankroll of this many maximum bets can make every bet in full. */
const AMPLE = 40;
/** The stakes rise once the blind should take more than one in this many of the rolls that are left. */
const HURRY = 7;
/** A come bet is staked as if it grew the bankroll fastest at this share of it. */
const TRAVELLER = 0.3;
const LEAST_SHARE = 0.002;

type Seat = BotSeat<unknown>;

/** A line that the bot plays, with the level that it has reached. */
interface Rung {
  readonly income: Income;
  readonly stake: number;
  level: number;
  isCapped: boolean;
}

/** Levels and bets for one blind, from what a forecast says that each line makes. */
export class Betting {
  private readonly way: CrapsWay;
  private readonly blind: Blind;
  /** These are all the lines that it may play, the best first, and those that it does play. */
  private readonly allRungs: readonly Rung[];
  private readonly rungs: readonly Rung[];
  private readonly isLastBlind: boolean;

  constructor(way: CrapsWay, blind: Blind, run: RunState, isLastBlind: boolean) {
    this.way = way;
    this.blind = blind;
    this.isLastBlind = isLastBlind;
    const { conditions, incomes, ladder } = blind;
    const rolls = LEVELLED_SHARE * rollsLeft(run, conditions.odds);
    this.allRungs = incomes
      .map((income) => {
        const stake = limitOn(income.line, conditions.limits);
        // Among lines that make nothing in this blind, the one that wins most for each level comes first.
        const merit = profitOf(income, stake, ladder, rolls) + income.perLevel * stake;
        return { income, stake, merit, level: run.betLevels[income.line.level] ?? 1, isCapped: false };
      })
      .sort((a, b) => b.merit - a.merit);
    this.rungs = this.allRungs.slice(0, breadthAt(way, run.ante));
  }

  /** Lists the levels that are most worth raising. */
  favourites(count: number): BetId[] {
    const perLevel = ({ income, stake }: Rung): number => income.perLevel * stake;
    return this.rungs
      .toSorted((a, b) => perLevel(b) - perLevel(a))
      .slice(0, count)
      .map(({ income }) => income.line.level);
  }

  private incomeAt({ income, stake }: Rung, level: number): number {
    const paidLevel = Math.min(level, this.blind.ladder.paidUpTo);
    return Math.max(0, stake * (income.perLevel * paidLevel + income.perStake) + income.flat);
  }

  private income(): number {
    let income = 0;
    for (const rung of this.rungs) income += this.incomeAt(rung, rung.level);
    return income;
  }

  /** Buys the levels that repay themselves soonest, for as long as any will in time. Says whether it bought one. */
  *levelUp(seat: Seat, run: RunState, bettor: CrapsSeat): Play<boolean> {
    const { patience, dawdle, reserve } = this.way;
    const { conditions, ladder } = this.blind;
    const rolls = rollsLeft(run, conditions.odds);
    for (const rung of this.rungs) rung.level = run.betLevels[rung.income.line.level] ?? 1;
    let income = this.income();
    let needed = run.target - wealthOf(bettor);
    let staked = 0;
    for (const rung of this.rungs)
      if (this.incomeAt(rung, rung.level) > 0) staked += rung.stake * Math.sqrt(rung.income.line.spots);
    let spare = Math.min(bettor.ledger.balance, wealthOf(bettor) - staked) - reserve * conditions.limits.max;
    // A thin bankroll bets less than the maximum, so a level takes that much longer to repay itself.
    const afforded = Math.min(1, wealthOf(bettor) / (AMPLE * conditions.limits.max));
    for (let bought = false; ; bought = true) {
      let best: Rung | undefined;
      let [price, gain] = [1, 0];
      for (const rung of this.rungs) {
        if (rung.isCapped || rung.level >= ladder.totals.length) continue;
        const asked = (ladder.totals[rung.level] as number) - (ladder.totals[rung.level - 1] as number);
        const more = this.incomeAt(rung, rung.level + 1) - this.incomeAt(rung, rung.level);
        if (more * price > gain * asked) [best, price, gain] = [rung, asked, more];
      }
      if (!best || price > spare) return bought;
      const payback = price / gain;
      const paysNow = payback < Math.min((patience * needed) / income, URGENCY * rolls * afforded);
      const hasTime = !this.isLastBlind && afforded === 1 && (needed + price) / (income + gain) < dawdle * rolls;
      if (!paysNow && !(hasTime && payback < LONGEST_PAYBACK)) return bought;
      const [move] = seat.moves(["LEVEL_BET"], [best.income.line.level]);
      best.isCapped = !move?.enabled;
      if (!move?.enabled) continue;
      yield move.action;
      if (this.incomeAt(best, best.level) === 0) spare -= best.stake;
      best.level++;
      income += gain;
      needed += price;
      spare -= price;
    }
  }

  /** Returns the share of the bankroll that grows it fastest on one bet, by Kelly's criterion. */
  private kellyShare(bet: Bet, { level, stake }: Rung): number {
    const { conditions, ladder } = this.blind;
    const wins = conditions.odds.wins[bet.index] as number;
    const losses = conditions.odds.losses[bet.index] as number;
    const paidLevel = bet.flat ? 1 : Math.min(level, ladder.paidUpTo);
    const won = winRate(bet, conditions) * paidLevel + flatRate(bet, conditions) / stake;
    const lost = lossRate(bet, conditions);
    if (lost <= 0) return won > 0 ? 1 : 0;
    return won > 0 ? ((wins * losses) / (wins + losses)) * (1 / lost - 1 / won) : 0;
  }

  /** Puts up each bet that pays, the best first, and has it work on the come-out. */
  *bet(seat: Seat, state: CrapsPublicState, bettor: CrapsSeat): Play {
    const { boldness, lastStand } = this.way;
    const run = state.run as RunState;
    const wealth = wealthOf(bettor);
    // A player who cannot expect to reach the target in time has more to fear from the seven-outs than from bust.
    const { odds, limits } = this.blind.conditions;
    const needed = run.target - wealth;
    const lateness = needed / (this.income() * rollsLeft(run, odds) + 1);
    const isDesperate =
      (sevenOutsLeft(run) ?? Number.POSITIVE_INFINITY) <= lastStand &&
      lateness > LATE &&
      needed < LUCKY_GAIN * limits.max;
    const daring = isDesperate ? ALL_OUT : boldness * Math.max(1, Math.min(8, HURRY * lateness));
    let room = bettor.ledger.balance - (daring >= ALL_OUT || lateness > 1 ? 0 : (1 - EXPOSURE) * wealth);
    const up = new Map(bettor.positions.map((position) => [position.betId, position]));
    const isComeOut = isTime("come-out", state.puck);
    for (const rung of isDesperate ? this.allRungs : this.rungs) {
      // A gamble is made on the bets that cost least, and those are not in the centre of the table.
      if (this.incomeAt(rung, rung.level) <= 0 && (!isDesperate || rung.income.line.isCentre)) continue;
      for (const bet of rung.income.line.bets) {
        if (bet.made === "never" || (bet.flat && !up.has(bet.flat.id))) continue;
        const position = up.get(bet.id);
        // A come bet is worth more than it wins in the box, since it leads to a number.
        const share = isDesperate
          ? 1
          : Math.max(bet.destinations.length > 0 ? TRAVELLER : 0, this.kellyShare(bet, rung));
        if (share < LEAST_SHARE) continue;
        const wanted =
          (daring * wealth * share) / (bet.made === "point" && !bet.flat ? Math.sqrt(rung.income.line.spots) : 1);
        const staked = position?.stake ?? 0;
        const most = bet.flat ? 3 * rung.stake : rung.stake;
        if (room > 0 && isTime(bet.made, state.puck) && (!position || 1.5 * staked < Math.min(wanted, most))) {
          const [move] = seat.moves(["PLACE_BET"], [bet.id]);
          if (move?.enabled) {
            const amount = amountNear(move, Math.min(room, wanted - staked));
            yield { type: "PLACE_BET", player: move.action.player, betId: bet.id, amount };
            room -= amount;
            up.set(bet.id, { betId: bet.id, stake: staked + amount, called: position?.called ?? null, marks: 0 });
          }
        }
        const placed = isComeOut && bet.callable ? up.get(bet.id) : undefined;
        if (placed && !isWorking(bet, placed.called, true)) {
          const [call] = seat.moves(["SET_WORKING"], [bet.id]);
          if (call?.enabled) yield call.action;
        }
      }
    }
  }

  /** A run cannot roll without a working bet. With no edge anywhere, the best chance is a large stake on few bets. */
  *betAnyway(seat: Seat, wealth: number): Play<boolean> {
    const preferred = this.rungs.flatMap(({ income }) => income.line.bets.filter(({ flat }) => !flat));
    const ids = this.income() > 0 ? ["field"] : preferred.map(({ id }) => id);
    const move = seat.moves(["PLACE_BET"], ids).find(({ enabled }) => enabled) ?? openMoves(seat, "PLACE_BET")[0];
    if (!move) return yield* attempt(seat, { type: "SET_WORKING", working: true });
    yield { ...move.action, amount: amountNear(move, this.income() > 0 ? 0 : this.way.boldness * wealth) };
    return true;
  }
}

function amountNear({ range }: Move, wanted: number): number {
  const { min = 0, max = 0, step = 1 } = range ?? {};
  return Math.min(max, Math.max(min, Math.floor(wanted / step) * step));
}
