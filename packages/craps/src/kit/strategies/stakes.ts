import { BoxmanError, formatMoney, hundredths } from "@boxman/engine";
import type { Ratio } from "../../bets/pay-tables.ts";
import { type Bet, cellOf } from "../../bets/rule-book.ts";
import { type Limits, minimumOn } from "../../round/placing.ts";
import { MULTIPLE, type OrderRow } from "./format.ts";

export function invalid(message: string): never {
  throw new BoxmanError("INVALID_STRATEGY", message);
}

/** Returns the stakes that a row asks for on a bet. Odds that follow their flat bet are `Infinity`, which is capped. */
export function stakesOf(bet: Bet, { amount, toWin }: OrderRow, limits: Limits): number[] {
  const isMultiple = typeof amount === "string" && MULTIPLE.test(amount);
  if (toWin && !isMultiple) invalid(`${bet.id} has toWin, so its amount must be a multiple such as "2x".`);
  if (typeof amount === "string") {
    if (!isMultiple && amount !== "full")
      invalid(
        `The amount of ${bet.id} is "${amount}". Give a number without quotes or, for odds, "full", "2x" or "3-4-5x".`,
      );
    if (!bet.flat) invalid(`${bet.id} is not an odds bet, so its amount cannot be "${amount}".`);
    return [Infinity];
  }
  const stakes = [amount].flat();
  if (stakes[0] === 0) invalid(`The stakes of ${bet.id} start with 0, so it would never be bet.`);
  const least = minimumOn(bet, limits);
  for (const stake of stakes.filter((each) => each > 0)) {
    if (stake < least) invalid(`${bet.id} has a minimum of ${formatMoney(least)}, and the strategy bets ${stake}.`);
    if (stake % bet.parts !== 0) invalid(`${bet.id} takes only stakes that divide by ${bet.parts}, not ${stake}.`);
  }
  return stakes;
}

/** So much is bet as odds for each `per` of the flat bet. */
export interface Multiple {
  readonly times: number;
  readonly per: number;
}

function paysAt({ outcomes }: Bet, point: number): Ratio {
  const win = outcomes.slice(cellOf(point, 0), cellOf(point + 1, 0)).find((outcome) => outcome?.kind === "win");
  return { win: win?.payoutNumerator ?? 1, stake: win?.payoutDenominator ?? 1 };
}

/** Maps each point to the multiple that a row asks for on an odds bet. It returns null if the amount is no multiple. */
export function multiplesOf(bet: Bet, { amount, toWin }: OrderRow): Multiple[] | null {
  const [, outside, middle = outside, inside = outside] = MULTIPLE.exec(String(amount)) ?? [];
  if (outside === undefined) return null;
  return Array.from({ length: 13 }, (_, point) => {
    // Three multiples are for the 4 and 10, the 5 and 9, and the 6 and 8.
    const factor = [inside, middle][Math.abs((bet.number ?? point) - 7) - 1] ?? outside;
    const { win, stake } = toWin ? paysAt(bet, point) : { win: 1, stake: 1 };
    return { times: hundredths(Number(factor)) * stake, per: 100 * win };
  });
}
