import type { JsonObject } from "../json.ts";
import { MAX_MONEY } from "../money.ts";
import type { Owned } from "./owned.ts";

/** Describes an open investment or loan. Its game defines the terms, which may hold a result that is still hidden. */
export interface FinancialPosition extends Owned {
  readonly terms: JsonObject;
}

/** Holds a seat's money. Postings are not kept here, because they are emitted as events. */
export interface Ledger {
  readonly balance: number;
  readonly positions: readonly FinancialPosition[];
}

export interface Posting {
  readonly type: "POSTING";
  readonly player: string;
  /** This amount was really added to the balance. It is negative for a payment. */
  readonly amount: number;
  readonly balance: number;
  /** Gives the reason in one word, such as `stake`, `payout`, `purchase`, `resale` or `refund`. */
  readonly cause: string;
  /** Names the bet or product that the posting is for. */
  readonly subject: string;
}

/** Says whether a command paid or charged this money. The posting's subject is then the product that gave it. */
export function isCommanded({ cause }: Pick<Posting, "cause">): boolean {
  return cause === "item" || cause === "charge";
}

/** Returns the balance after a posting. It clips a gain past `MAX_MONEY`, and throws on an overdraft. */
export function balanceAfter(balance: number, amount: number): number {
  const after = balance + amount;
  if (after < 0) throw new RangeError(`A posting of ${amount} would overdraw a balance of ${balance}.`);
  return Math.min(after, MAX_MONEY);
}
