import type { BetId } from "./bet-id.ts";
import type { Ratio } from "./pay-tables.ts";

export type PayoutKind = "win" | "loss" | "push";

/** What one roll does to one bet. All outcomes have every field, so that the roll's loop sees one shape. */
export interface Outcome {
  readonly kind: PayoutKind | "travel" | "mark";
  /** On a win, the winnings for each `payoutDenominator` staked. On a loss, the part that comes back. */
  readonly payoutNumerator: number;
  readonly payoutDenominator: number;
  /** Where a come or don't come bet goes. */
  readonly travelsTo: BetId | null;
  /** The bit that a bonus bet adds to its marks. */
  readonly mark: number;
  /** What then happens to that bet, by how many marks it has. Null leaves it up. */
  readonly ladder: readonly (Outcome | null)[];
}

function outcome(kind: Outcome["kind"], fields: Partial<Outcome> = {}): Outcome {
  const { payoutNumerator = 0, payoutDenominator = 1, travelsTo = null, mark = 0, ladder = [] } = fields;
  return { kind, payoutNumerator, payoutDenominator, travelsTo, mark, ladder };
}

export const LOSS = outcome("loss");
export const PUSH = outcome("push");

export function win(pays: Ratio | number): Outcome {
  const { win: payoutNumerator, stake: payoutDenominator } = typeof pays === "number" ? { win: pays, stake: 1 } : pays;
  return outcome("win", { payoutNumerator, payoutDenominator });
}

/** The result of a bet in equal parts, which gains `net` parts in all. */
export function netOfParts(net: number, parts: number): Outcome {
  if (net > 0) return win({ win: net, stake: parts });
  return net === 0 ? PUSH : outcome("loss", { payoutNumerator: parts + net, payoutDenominator: parts });
}

export function travel(travelsTo: BetId): Outcome {
  return outcome("travel", { travelsTo });
}

/** Marks `number`, if one is given, and then climbs the ladder. */
export function mark(number: number | null, ladder: readonly (Outcome | null)[]): Outcome {
  return outcome("mark", { mark: number === null ? 0 : 1 << number, ladder });
}

export function markedNumbers(marks: number): number[] {
  const numbers: number[] = [];
  for (let number = 2; number <= 12; number++) if (marks & (1 << number)) numbers.push(number);
  return numbers;
}
