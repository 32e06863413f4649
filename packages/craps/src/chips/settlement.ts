import { BoxmanError, isRecord } from "@boxman/engine";
import type { Payout } from "../round/pay.ts";

/** How one of a player's positions was settled. A chip may resize a win, refund a loss and add score. */
export interface SettlementEvent extends Payout {
  readonly player: string;
  /** Points for the run's score, on top of the one that each unit won is worth. */
  readonly score?: number;
}

function invalid(message: string): BoxmanError {
  return new BoxmanError("INVALID_SETTLEMENT", message);
}

function assertAmount(betId: string, field: string, amount: unknown): asserts amount is number {
  if (Number.isInteger(amount) && (amount as number) >= 0) return;
  throw invalid(`The ${field} of ${betId} is ${String(amount)}; an amount is a whole number, 0 or more.`);
}

function assertFaithful(given: SettlementEvent, event: Readonly<Record<string, unknown>>): void {
  const { betId, kind, stake } = given;
  const { payout, principalReturned, principalLost, score } = event;
  if (event.player !== given.player) throw invalid(`${betId} was given to another player, ${String(event.player)}.`);
  if (event.kind !== kind) throw invalid(`${betId} was a ${kind}, and a chip cannot make it a ${String(event.kind)}.`);
  if (event.stake !== stake)
    throw invalid(`The stake of ${betId} was changed from ${stake} to ${String(event.stake)}.`);
  assertAmount(betId, "payout", payout);
  assertAmount(betId, "principalReturned", principalReturned);
  assertAmount(betId, "principalLost", principalLost);
  if (score !== undefined) assertAmount(betId, "score", score);
  if (principalReturned + principalLost !== stake) {
    throw invalid(
      `${betId} returns ${principalReturned} and loses ${principalLost}, which is not its stake of ${stake}.`,
    );
  }
  if (kind !== "win" && payout > 0) throw invalid(`${betId} is a ${kind} with a payout of ${payout}; only a win pays.`);
  if (kind !== "loss" && principalLost > 0) throw invalid(`${betId} is a ${kind}, so all of its stake comes back.`);
}

/** Guards a bettor hook's output, and gives it in the order of the input. */
export function guardSettlements(input: readonly SettlementEvent[], output: unknown): SettlementEvent[] {
  if (!Array.isArray(output)) throw invalid("A bettor hook must return a list of the settlements that it was given.");
  let inOrder = output.length === input.length;
  for (let at = 0; inOrder && at < input.length; at++) inOrder = output[at]?.betId === input[at]?.betId;
  const events = inOrder ? output : pairUp(input, output);
  for (let at = 0; at < input.length; at++) assertFaithful(input[at] as SettlementEvent, events[at]);
  return events;
}

function pairUp(input: readonly SettlementEvent[], output: readonly unknown[]): unknown[] {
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

/** Throws `INVALID_SETTLEMENT` unless a bettor hook's output is one-to-one with its input, and mints no money. */
export function assertValidBettorSettlements(
  input: readonly SettlementEvent[],
  output: unknown,
): asserts output is SettlementEvent[] {
  guardSettlements(input, output);
}
