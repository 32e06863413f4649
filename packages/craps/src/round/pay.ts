import { mulDiv } from "@boxman/engine";
import type { BetId } from "../bets/bet-id.ts";
import type { PayoutKind } from "../bets/outcome.ts";
import type { Bet, RuleBook } from "../bets/rule-book.ts";
import type { Decision } from "./layout.ts";

/** A payout says how much a position won, lost and got back when it left the layout. */
export interface Payout {
  readonly betId: BetId;
  readonly kind: PayoutKind;
  readonly stake: number;
  /** This is the winnings without the stake. It is 0 unless the bet won. */
  readonly payout: number;
  readonly principalReturned: number;
  readonly principalLost: number;
}

/** A run scales each win by the bet's level, and then by the percentage that the boss allows. */
export interface PayScale {
  level(bet: Bet): number;
  percent(bet: Bet): number;
}

/** Returns what the table pays on a decision, before any chip. */
export function payoutOf(rules: RuleBook, decision: Decision, scale: PayScale | null): Payout {
  const { bet, kind, stake, outcome } = decision;
  const payout = kind === "win" ? winnings(rules, decision, scale) : 0;
  // A bet in equal parts can lose some of them and keep the rest.
  const returned = kind === "loss" ? mulDiv(stake, outcome.payoutNumerator, outcome.payoutDenominator) : stake;
  return { betId: bet.id, kind, stake, payout, principalReturned: returned, principalLost: stake - returned };
}

function winnings(rules: RuleBook, { bet, stake, outcome }: Decision, scale: PayScale | null): number {
  let payout = mulDiv(stake, outcome.payoutNumerator * (scale?.level(bet) ?? 1), outcome.payoutDenominator);
  if (bet.commissionOn && !rules.settings.commission.upFront)
    payout = Math.max(0, payout - rules.commission(bet, stake));
  return scale ? mulDiv(payout, scale.percent(bet), 100) : payout;
}
