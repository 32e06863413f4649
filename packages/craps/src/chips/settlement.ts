import { BoxmanError, isRecord } from "@boxman/engine";
import type { Payout } from "../round/pay.ts";

/** Says how one of a player's positions was settled. A chip may resize a win, refund a loss and add score. */
export interface SettlementEvent extends Payout {
  readonly player: string;
  /** These points are added to the run's score, on top of the one point for each unit won. */
  readonly score?: number;
}

/** A settlement is a payout together with any score that chips have added to it. */
export type Settlement = Omit<SettlementEvent, "player">;

function invalid(message: string): BoxmanError {
  return new BoxmanError("INVALID_SETTLEMENT", message);
}

type Returned = Readonly<Record<string, unknown>>;
type Amount = "payout" | "principalReturned" | "principalLost" | "score";
type Breach = Amount | "player" | "kind" | "stake" | "sum" | "paid" | "kept";

const isAmount = (amount: unknown): amount is number => Number.isInteger(amount) && (amount as number) >= 0;

/** Returns the first rule that a hook has broken on one settlement. It runs after every hook, so it builds no text. */
function breachOf({ kind, stake }: Payout, player: string, event: Returned): Breach | undefined {
  const { payout, principalReturned, principalLost, score } = event;
  if (event.player !== player) return "player";
  if (event.kind !== kind) return "kind";
  if (event.stake !== stake) return "stake";
  if (!isAmount(payout)) return "payout";
  if (!isAmount(principalReturned)) return "principalReturned";
  if (!isAmount(principalLost)) return "principalLost";
  if (score !== undefined && !isAmount(score)) return "score";
  if (principalReturned + principalLost !== stake) return "sum";
  if (payout > 0 && kind !== "win") return "paid";
  return principalLost > 0 && kind !== "loss" ? "kept" : undefined;
}

function explain(breach: Breach, { betId, kind, stake }: Payout, event: Returned): string {
  switch (breach) {
    case "player":
      return `${betId} was given to another player, ${String(event.player)}.`;
    case "kind":
      return `${betId} was a ${kind}, and a chip cannot make it a ${String(event.kind)}.`;
    case "stake":
      return `The stake of ${betId} was changed from ${stake} to ${String(event.stake)}.`;
    case "sum":
      return `${betId} returns ${event.principalReturned} and loses ${event.principalLost}, which is not its stake of ${stake}.`;
    case "paid":
      return `${betId} is a ${kind} with a payout of ${event.payout}; only a win pays.`;
    case "kept":
      return `${betId} is a ${kind}, so all of its stake comes back.`;
    default:
      return `The ${breach} of ${betId} is ${String(event[breach])}; an amount is a whole number, 0 or more.`;
  }
}

/** Guards the output of a hook of `player`'s, and returns it in the order of the input. */
export function guardSettlements(input: readonly Payout[], output: unknown, player: string): SettlementEvent[] {
  if (!Array.isArray(output)) throw invalid("A bettor hook must return a list of the settlements that it was given.");
  let inOrder = output.length === input.length;
  for (let at = 0; inOrder && at < input.length; at++) inOrder = output[at]?.betId === (input[at] as Payout).betId;
  const events = inOrder ? output : pairUp(input, output);
  for (let at = 0; at < input.length; at++) {
    const given = input[at] as Payout;
    const breach = breachOf(given, player, events[at]);
    if (breach) throw invalid(explain(breach, given, events[at]));
  }
  return events;
}

function pairUp(input: readonly Payout[], output: readonly unknown[]): unknown[] {
  const byBet = new Map<unknown, unknown>();
  for (const event of output) {
    if (!isRecord(event)) throw invalid(`The list holds ${String(event)}, which is not a settlement.`);
    if (!input.some(({ betId }) => betId === event.betId)) {
      throw invalid(`${String(event.betId)} is not one of the owner's bets that this roll decided.`);
    }
    if (byBet.has(event.betId)) throw invalid(`${String(event.betId)} is settled twice.`);
    byBet.set(event.betId, event);
  }
  return input.map(({ betId }) => {
    if (!byBet.has(betId)) throw invalid(`The settlement of ${betId} is missing.`);
    return byBet.get(betId);
  });
}

/** Throws `INVALID_SETTLEMENT` unless a bettor hook's output is one-to-one with its input and has valid amounts. */
export function assertValidBettorSettlements(
  input: readonly SettlementEvent[],
  output: unknown,
): asserts output is SettlementEvent[] {
  guardSettlements(input, output, input[0]?.player ?? "");
}
