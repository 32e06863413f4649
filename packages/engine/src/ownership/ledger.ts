import type { JsonObject } from "../json.ts";
import { MAX_MONEY } from "../money.ts";
import type { Owned } from "./owned.ts";

/** An open financial position. Its terms are its game's, and may hold a result that is still hidden. */
export interface FinancialPosition extends Owned {
  readonly terms: JsonObject;
}

/** A seat's money. The postings themselves leave the table as events. */
export interface Ledger {
  readonly balance: number;
  readonly positions: readonly FinancialPosition[];
}

export interface Posting {
  readonly type: "POSTING";
  readonly player: string;
  /** What was really added to the balance, or taken from it. */
  readonly amount: number;
  readonly balance: number;
  /** Why, in a word: `stake`, `payout`, `purchase`, `resale`, `refund` and so on. */
  readonly cause: string;
  /** The bet or product that it concerns. */
  readonly subject: string;
}

/** The balance after a posting. A gain past `MAX_MONEY` is clipped; an overdraft is a fault of the caller. */
export function balanceAfter(balance: number, amount: number): number {
  const after = balance + amount;
  if (after < 0) throw new RangeError(`A posting of ${amount} would overdraw a balance of ${balance}.`);
  return Math.min(after, MAX_MONEY);
}
