import { hundredths, mulDiv } from "@boxman/engine";
import { isBust, type Reading } from "./count.ts";
import type { Hand } from "./hand.ts";
import type { Terms } from "./terms.ts";

export const REASONS = [
  "higher",
  "lower",
  "tie",
  "natural",
  "bust",
  "dealer-bust",
  "dealer-natural",
  "surrender",
] as const;
/** Names how the cards decided a hand. */
export type Reason = (typeof REASONS)[number];

export const RESULTS = ["win", "push", "loss"] as const;
export type Result = (typeof RESULTS)[number];

/** Says what a hand wins or loses. */
export interface Settlement {
  readonly result: Result;
  readonly stake: number;
  /** The payout is the winnings without the stake. It is 0 unless the hand won. */
  readonly payout: number;
  /** This much of the stake comes back. It is the whole stake unless the hand lost. */
  readonly returned: number;
}

export function decide({ reading, surrendered }: Hand, dealer: Reading): Reason {
  if (surrendered !== null) return "surrender";
  if (dealer.natural) return reading.natural ? "tie" : "dealer-natural";
  if (isBust(reading)) return "bust";
  if (reading.natural) return "natural";
  if (isBust(dealer)) return "dealer-bust";
  if (reading.total === dealer.total) return "tie";
  return reading.total > dealer.total ? "higher" : "lower";
}

export function settlementOf({ stake, surrendered }: Hand, reason: Reason, terms: Terms): Settlement {
  if (reason === "natural" || reason === "higher" || reason === "dealer-bust") {
    const payout = reason === "natural" ? mulDiv(stake, terms.naturalPercent, 100) : stake;
    return { result: "win", stake, payout, returned: stake };
  }
  if (reason === "tie" && !terms.tiesLose) return { result: "push", stake, payout: 0, returned: stake };
  return { result: "loss", stake, payout: 0, returned: mulDiv(stake, surrendered ?? 0, 100) };
}

export function insuranceSettlement(stake: number, dealer: Reading, terms: Terms): Settlement {
  if (!dealer.natural) return { result: "loss", stake, payout: 0, returned: 0 };
  return { result: "win", stake, payout: mulDiv(stake, hundredths(terms.insurancePays), 100), returned: stake };
}

/** Returns what a settlement gains, which is negative for a loss. */
export function netOf({ stake, payout, returned }: Settlement): number {
  return payout + returned - stake;
}
