import { mulDiv } from "@boxman/engine";
import type { BetId } from "../bets/bet-id.ts";
import type { PayoutKind } from "../bets/outcome.ts";
import type { Bet, RuleBook } from "../bets/rule-book.ts";
import type { Decision } from "./layout.ts";

/** How one position left the layout. */
export interface Payout {
  readonly betId: BetId;
  readonly kind: PayoutKind;
  readonly stake: number;
  /** The winnings alone, without the stake. Only a win has any. */
  readonly payout: number;
  readonly principalReturned: number;
  readonly principalLost: number;
}

/** What a run does to wins: the bet's level, and a boss's share in percent. */
export interface PayScale {
  level(bet: Bet): number;
  percent(bet: Bet): number;
}

/** Fills in what the table pays on a decision, before any chip. */
export function price(rules: RuleBook, decision: Decision, scale: PayScale | null): void {
  const { bet, kind, stake, outcome } = decision;
  decision.score = 0;
  if (kind !== "win") {
    decision.payout = 0;
    if (kind === "push") decision.returned = stake;
    else
      decision.returned = outcome.payoutNumerator && mulDiv(stake, outcome.payoutNumerator, outcome.payoutDenominator);
    return;
  }
  const numerator = scale ? outcome.payoutNumerator * scale.level(bet) : outcome.payoutNumerator;
  let payout = mulDiv(stake, numerator, outcome.payoutDenominator);
  if (bet.commissionOn && !rules.settings.commission.upFront)
    payout = Math.max(0, payout - rules.commission(bet, stake));
  decision.payout = scale ? mulDiv(payout, scale.percent(bet), 100) : payout;
  decision.returned = stake;
}

export function payoutOf({ bet, kind, stake, payout, returned }: Decision): Payout {
  return { betId: bet.id, kind, stake, payout, principalReturned: returned, principalLost: stake - returned };
}
