import type { BetId } from "./bet-id.ts";
import type { Ratio } from "./pay-tables.ts";

export type PayoutKind = "win" | "loss" | "push";

/**
 * Says what one roll does to one bet. Every outcome has every field, because V8 runs the roll's loop faster on one
 * shape.
 */
export interface Outcome {
  readonly kind: PayoutKind | "travel" | "mark";
  /** On a win, this is the winnings for each `payoutDenominator` staked. On a loss, it is the part that comes back. */
  readonly payoutNumerator: number;
  readonly payoutDenominator: number;
  /** A come or don't come bet moves to this spot. */
  readonly travelsTo: BetId | null;
  /** A bonus bet adds this bit to its marks, which record the numbers that it has collected. */
  readonly mark: number;
  /** Lists what happens to a bonus bet next, indexed by how many marks it has. Null leaves the bet up. */
  readonly ladder: readonly (Outcome | null)[];
}

function outcome(kind: Outcome["kind"], fields: Partial<Outcome> = {}): Outcome {
  const { payoutNumerator = 0, payoutDenominator = 1, travelsTo = null, mark = 0, ladder = [] } = fields;
  return { kind, payoutNumerator, payoutDenominator, travelsTo, mark, ladder };
}

export function sameOutcome(a: Outcome, b: Outcome): boolean {
  const samePay = a.payoutNumerator === b.payoutNumerator && a.payoutDenominator === b.payoutDenominator;
  const sameLadder = a.ladder === b.ladder || a.ladder.length + b.ladder.length === 0;
  return a.kind === b.kind && samePay && a.travelsTo === b.travelsTo && a.mark === b.mark && sameLadder;
}

export const LOSS = outcome("loss");
export const PUSH = outcome("push");

export function win(pays: Ratio | number): Outcome {
  const { win: payoutNumerator, stake: payoutDenominator } = typeof pays === "number" ? { win: pays, stake: 1 } : pays;
  return outcome("win", { payoutNumerator, payoutDenominator });
}

/** Returns the outcome of a bet that is made in equal parts and gains `net` of those parts in all. */
export function netOfParts(net: number, parts: number): Outcome {
  if (net > 0) return win({ win: net, stake: parts });
  return net === 0 ? PUSH : outcome("loss", { payoutNumerator: parts + net, payoutDenominator: parts });
}

export function travel(travelsTo: BetId): Outcome {
  return outcome("travel", { travelsTo });
}

/** Makes the outcome that marks `number`, if one is given, and then looks up the bet's count of marks in `ladder`. */
export function mark(number: number | null, ladder: readonly (Outcome | null)[]): Outcome {
  return outcome("mark", { mark: number === null ? 0 : 1 << number, ladder });
}

export function markedNumbers(marks: number): number[] {
  const numbers: number[] = [];
  for (let number = 2; number <= 12; number++) if (marks & (1 << number)) numbers.push(number);
  return numbers;
}
