import type { CrapsEvent, Roll, Rolled, Settled, SettlementEvent } from "@boxman/craps";
import type { GameEvent, TraceStep } from "@boxman/engine";
import { money, signedMoney } from "#table/pieces/money.ts";

/** Describes what one roll did for one bettor. */
export interface RollReport {
  readonly rolled: Rolled;
  readonly bends: readonly TraceStep<Roll>[];
  readonly boosts: readonly TraceStep<SettlementEvent[]>[];
  readonly settled: readonly Settled[];
  /** These are all the events from the roll on. */
  readonly events: readonly CrapsEvent[];
}

const HEADLINES = { natural: "Natural!", craps: "Craps", winner: "Winner!", seven_out: "Seven out" };

/** Returns a report of the last roll among these events, if there is one. */
export function lastRoll(gameEvents: readonly GameEvent[], player: string | undefined): RollReport | undefined {
  const all = gameEvents as readonly CrapsEvent[];
  const at = all.findLastIndex(({ type }) => type === "ROLLED");
  if (at < 0) return undefined;
  const events = all.slice(at);
  const traces = events.filter((event) => event.type === "TRACE");
  return {
    rolled: events[0] as Rolled,
    events,
    bends: traces.flatMap(({ hook, steps }) => (hook === "onPostRoll" ? (steps as TraceStep<Roll>[]) : [])),
    boosts: traces.flatMap((trace) =>
      trace.hook === "onPostResolve" && trace.player === player ? (trace.steps as TraceStep<SettlementEvent[]>[]) : [],
    ),
    settled: events
      .filter((event) => event.type === "SETTLED")
      .filter((each) => each.by === "roll" && each.player === player),
  };
}

export function headline({ ending, point, total, dice }: Rolled): string {
  if (ending) return HEADLINES[ending];
  if (point === null) return `The point is ${total}`;
  return dice[0] === dice[1] && total > 2 && total < 12 ? `Hard ${total}` : "";
}

/** Returns the net gain or loss of these settlements. */
export function netOf(settlements: readonly SettlementEvent[]): number {
  return settlements.reduce((sum, { payout, principalLost }) => sum + payout - principalLost, 0);
}

export function gainOf({ before, after }: TraceStep<SettlementEvent[]>): number {
  return netOf(after) - netOf(before);
}

/** Says how much money a chip added, or how much score if it added no money. */
export function boostNote(step: TraceStep<SettlementEvent[]>): string {
  const scoreOf = (events: readonly SettlementEvent[]): number => events.reduce((sum, { score = 0 }) => sum + score, 0);
  const score = scoreOf(step.after) - scoreOf(step.before);
  return gainOf(step) === 0 && score !== 0 ? `${signedMoney(score, 1e6)} score` : signedMoney(gainOf(step), 1e6);
}

export function bendNote({ before, after }: TraceStep<Roll>): string {
  return `${before.dice.join("·")} → ${after.dice.join("·")}`;
}

export function resultOf(settled: Settled): string {
  return settled.kind === "push" ? `${money(settled.stake, 1e6)} back` : signedMoney(netOf([settled]), 1e6);
}

/** Returns the combined result of the bets that share a spot. */
export function outcomeOf(settled: readonly Settled[]): { kind: Settled["kind"]; text: string } | undefined {
  const [first] = settled;
  if (!first || settled.length === 1) return first && { kind: first.kind, text: resultOf(first) };
  const net = netOf(settled);
  return { kind: net === 0 ? "push" : net > 0 ? "win" : "loss", text: net === 0 ? "Even" : signedMoney(net, 1e6) };
}
