import {
  callMisterGreen,
  clearPreparations,
  MAX_MONEY,
  react,
  type Stream,
  type TraceStep,
  type TunedProduct,
} from "@boxman/engine";
import { ShooterFold } from "../chips/shooter-fold.ts";
import { passesGate, type SkillInput, skillWindows } from "../chips/skill.ts";
import { facedDice } from "../dice/faces.ts";
import { type Roll, rollIndex } from "../dice/roll.ts";
import type { Dice } from "../dice/scripted-dice.ts";
import { type Bettor, playRoll } from "../round/play-roll.ts";
import { payScaleOf, termsOf } from "../run/terms.ts";
import type { CrapsFact, SkillResult } from "./events.ts";
import { type CrapsTurn, changeRun, roundOf } from "./rules.ts";
import { isEmpty, SeatAtRoll } from "./seat-at-roll.ts";
import { bettorsOf, shooterOf, wealthOf } from "./state.ts";

const HISTORY = 24;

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
