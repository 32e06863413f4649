import { findSeat } from "@boxman/engine";
import type { RiskKit } from "@boxman/engine/kit";
import type { SettlementFacts } from "../table/events.ts";
import { type TableState, wealthOf } from "../table/state.ts";

export const risk: RiskKit<TableState> = {
  stakedShare(before, player, { type }) {
    const seat = type === "ROLL" ? findSeat(before, player) : undefined;
    return seat && 1 - seat.ledger.balance / (wealthOf(seat) || 1);
  },
  takings(event) {
    if (event.type !== "SETTLED") return undefined;
    const { payout, principalLost } = event as SettlementFacts;
    return { won: payout, lost: principalLost };
  },
};
