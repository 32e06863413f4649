import {
  callMisterGreen,
  clearPreparations,
  copyOf,
  type Draws,
  inFoldOrder,
  MAX_MONEY,
  type Owned,
  react,
  type Stream,
  type TraceStep,
  type TunedProduct,
  type Writable,
} from "@boxman/engine";
import type { BetId } from "../bets/bet-id.ts";
import type { Ending } from "../bets/line-decision.ts";
import type { Bet } from "../bets/rule-book.ts";
import { raiseAt } from "../chips/reactions.ts";
import type { ReadSource } from "../chips/reads.ts";
import { SeatChips } from "../chips/seat-chips.ts";
import type { Settlement, SettlementEvent } from "../chips/settlement.ts";
import { ShooterFold } from "../chips/shooter-fold.ts";
import { passesGate, type SkillInput, skillWindows } from "../chips/skill.ts";
import { type Faces, facedDice } from "../dice/faces.ts";
import { type Roll, rollIndex } from "../dice/roll.ts";
import type { Dice } from "../dice/scripted-dice.ts";
import { Layout } from "../round/layout.ts";
import { type Account, type Bettor, playRoll } from "../round/play-roll.ts";
import { payScaleOf, termsOf } from "../run/terms.ts";
import type { CrapsFact, SkillResult } from "./events.ts";
import { emitSettled } from "./positions.ts";
import { bookOf, type CrapsTurn, changeRun, roundOf } from "./rules.ts";
import { bettorsOf, type CrapsSeat, type RunState, shooterOf, wealthOf } from "./state.ts";

const HISTORY = 24;

/** Connects one seat to `playRoll` at a live table. It posts money to the seat's ledger and emits the roll's events. */
class SeatAtRoll implements Account, ReadSource {
  readonly id: string;
  /** This is null for a shooter's seat, which has no bets. */
  readonly layout: Layout | null;
  readonly account: Account = this;
  readonly chips: SeatChips | null = null;
  readonly content: CrapsTurn["content"];
  readonly ante: number;
  readonly faces: Faces | undefined;
  readonly run: RunState | null;
  readonly items: readonly Owned[];
  readonly used: CrapsSeat["used"];
  readonly trace: TraceStep<SettlementEvent[]>[] = [];
  score = 0;
  private readonly turn: CrapsTurn;
  private readonly paid: Settlement[] = [];
  private counted: Writable<CrapsSeat["wins"]> | undefined;

  constructor(turn: CrapsTurn, seat: CrapsSeat) {
    const { id, role, loadout } = seat;
    this.turn = turn;
    this.id = id;
    this.layout = role === "bettor" ? new Layout(bookOf(turn), seat.positions) : null;
    this.content = turn.content;
    this.ante = turn.state.run?.ante ?? 1;
    this.faces = turn.state.faces;
    this.run = turn.state.run;
    this.items = seat.holdings.items;
    this.used = seat.used;
    if (isEmpty(loadout)) return;
    const hookDraws = (draws: Draws): ReturnType<CrapsTurn["hookDraws"]> => turn.hookDraws(draws);
    const { seed } = turn.state;
    const trace = turn.quiet ? undefined : this.trace;
    this.chips = new SeatChips({ seed, seatId: id, build: turn.build(id), source: this, trace, hookDraws });
  }

  get balance(): number {
    return this.turn.seat(this.id).ledger.balance;
  }

  bankroll(): number {
    return this.balance;
  }

  wins(): CrapsSeat["wins"] {
    return this.turn.seat(this.id).wins;
  }

  positions(): CrapsSeat["positions"] {
    return this.layout?.positions() ?? [];
  }

  post(amount: number, cause: string, betId: BetId): number {
    return this.turn.post(this.id, amount, cause, betId);
  }

  settled(bet: Bet, settlement: Settlement, staysUp: boolean): void {
    const { kind, payout, score = 0 } = settlement;
    this.score += payout + score;
    this.paid.push(settlement);
    emitSettled(this.turn, this.id, settlement, "roll", staysUp);
    if (kind !== "win") return;
    const seat = this.turn.edit(this.id);
    // Copy the counts at a roll's first win only, since a wide layout wins many bets at once.
    this.counted ??= copyOf(seat.wins);
    this.counted[bet.id] = (this.counted[bet.id] ?? 0) + 1;
    seat.wins = this.counted;
  }

  /** Writes the positions and the chips' memories that the roll changed back to the turn's state. */
  keep(): void {
    if (this.layout?.stirred) this.turn.edit(this.id).positions = this.layout.positions();
    if (this.chips) this.turn.keep(this.id, this.chips.build);
  }

  /** Raises the same events for the seat's reactions as its `remember` hooks have been told of. */
  raise(roll: Roll, point: number | null, ending: Ending | null): void {
    const { turn, id, chips, paid } = this;
    if (!chips) return;
    raiseAt(turn, id, { type: "roll", roll, point, ending });
    if (paid.length > 0 && turn.hasHook(id, "onSettled"))
      raiseAt(turn, id, { type: "settled", events: chips.eventsOf(paid), roll, point });
    if (ending) raiseAt(turn, id, { type: "roundEnd", ending });
  }
}

function isEmpty(loadout: CrapsSeat["loadout"]): boolean {
  return loadout.slots.length === 0 && inFoldOrder(loadout).length === 0;
}

/**
 * Returns the dice for the next roll, which come from the stream unless a roll has been forced. The stream advances
 * either way, because chips' draws are derived from its position.
 */
function diceOf({ state }: CrapsTurn, stream: Stream): Dice {
  const [forced] = state.forcedDice;
  if (!forced) return facedDice(stream, state.faces);
  state.forcedDice = state.forcedDice.slice(1);
  return {
    below(ways) {
      stream.below(ways);
      return rollIndex(...forced);
    },
  };
}

function skillResults(fold: ShooterFold, input: SkillInput): SkillResult[] {
  const products = new Set<TunedProduct>(fold.effects().map(({ member }) => member.product));
  return [...products]
    .filter(({ def }) => def.skillThresholds)
    .map((product) => {
      const gates = skillWindows(product).map((window) => ({ gate: window.gate, passed: passesGate(window, input) }));
      return { product: product.id, passed: gates.every(({ passed }) => passed), gates };
    });
}

/**
 * Runs for each bettor whenever a round ends, and for any player who leaves. In free play, it has Mister Green give a
 * new bankroll to a player who has nothing left.
 */
export function exit(turn: CrapsTurn, player: string): void {
  if (!turn.state.run)
    callMisterGreen(turn, player, wealthOf(turn.seat(player)), turn.rules.settings.table.misterGreen);
}

/** Plays one roll at a live table. */
export function throwDice(turn: CrapsTurn, skillInput?: SkillInput): void {
  const { state } = turn;
  const { run } = state;
  const stream = turn.stream("dice");
  const bettors = bettorsOf(state).map((seat) => new SeatAtRoll(turn, seat) as SeatAtRoll & Bettor);
  const thrower = shooterOf(state);
  const shooter = thrower && !isEmpty(thrower.loadout) ? new SeatAtRoll(turn, thrower) : undefined;
  const seats = shooter ? [shooter, ...bettors] : bettors;
  const chips = seats.map((seat) => seat.chips).filter((each) => each !== null);
  const bent: TraceStep<Roll>[] = [];
  const bender =
    chips.length > 0 ? new ShooterFold(chips, turn.hookDraws(stream), skillInput, turn.quiet ? undefined : bent) : null;
  const skill = bender && skillInput && !turn.quiet ? skillResults(bender, skillInput) : [];
  const layouts = bettors.map(({ layout }) => layout);
  const round = roundOf(turn, layouts, diceOf(turn, stream));
  const { point } = round;
  const first = turn.events.length;

  const scale = run && payScaleOf(run, termsOf(turn));
  const roll = playRoll({ round, stream, bender, bettors, shooter: shooter?.chips ?? null, scale });

  const { ending } = round;
  const { dice, total } = roll;
  const opening: CrapsFact[] = [{ type: "ROLLED", shooter: state.shooter, dice, total, point, ending, skill }];
  if (bent.length > 0) opening.push({ type: "TRACE", player: state.shooter ?? "", hook: "onPostRoll", steps: bent });
  let score = 0;
  for (const seat of seats) {
    if (seat.trace.length > 0)
      opening.push({ type: "TRACE", player: seat.id, hook: "onPostResolve", steps: seat.trace });
    seat.keep();
    seat.raise(roll, point, ending);
    score += seat.score;
  }
  turn.events.splice(first, 0, ...opening);

  state.puck = round.save();
  state.sevenedOut = ending === "seven_out";
  state.rolls++;
  const history = state.history.slice(1 - HISTORY);
  history.push(dice);
  state.history = history;
  if (run) {
    const next = changeRun(turn);
    next.rolls++;
    next.score = Math.min(MAX_MONEY, run.score + score);
    if (ending === "seven_out") next.sevenOuts++;
  }
  // React before the round's preparations are cleared, so that they can answer its last roll.
  react(turn);
  for (const { id } of bettors) {
    const { ready, active } = turn.seat(id);
    if (ready) turn.edit(id).ready = false;
    if (active && id !== turn.player) turn.edit(id).active = false;
    if (!ending) continue;
    clearPreparations(turn, id);
    exit(turn, id);
  }
}
