import type { Auditor, Books } from "@boxman/engine";
import type { CrapsFact, SettlementFacts } from "./events.ts";

/**
 * No event is logged when a come or don't come bet moves to a number, so its stake is counted together with the stakes
 * on the numbers.
 */
const TRAVELLING = /^((?:dont-)?come)(?:-\d+)?$/;

/** Checks that each stake leaves the layout through one settlement, and that each settlement is posted. */
export function auditor(books: Books): Auditor {
  const staked = new Map<string, number>();

  function addStake(player: string, betId: string, amount: number): number {
    const spot = `${player} ${TRAVELLING.exec(betId)?.[1] ?? betId}`;
    const stake = (staked.get(spot) ?? 0) + amount;
    staked.set(spot, stake);
    return stake;
  }

  function settle(settled: SettlementFacts): void {
    const { player, betId, stake, payout, principalReturned, principalLost, by, staysUp } = settled;
    books.expect(`the stake of ${betId}`, stake, principalReturned + principalLost);
    books.claim(by === "roll" ? "payout" : "take-down", betId, payout + principalReturned);
    books.expect(`the bankroll of ${player}`, settled.bankroll, books.balance(player));
    if (staysUp) books.claim("stake", betId, -stake);
    const left = addStake(player, betId, -stake);
    const due = TRAVELLING.test(betId) ? Math.max(0, left) : staysUp ? stake : 0;
    books.expect(`what is left on ${betId}`, left, due);
  }

  return {
    causes: ["stake", "payout", "take-down"],
    event(gameEvent) {
      const event = gameEvent as CrapsFact;
      if (event.type === "POSTING" && event.cause === "stake") addStake(event.player, event.subject, -event.amount);
      if (event.type === "SETTLED") settle(event);
    },
    action({ type, betId, amount, cost }) {
      if (type === "PLACE_BET") books.claim("stake", String(betId), -Number(amount));
      if (type === "REPEAT_BETS") books.claimPayments(["stake", "commission"], Number(cost));
    },
  };
}
