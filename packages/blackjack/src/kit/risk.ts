import { findSeat } from "@boxman/engine";
import type { RiskKit } from "@boxman/engine/kit";
import type { BlackjackFact } from "../events.ts";
import type { BlackjackState } from "../state.ts";

export const risk: RiskKit<BlackjackState> = {
  stakedShare(before, player, { type, amount }) {
    const seat = type === "DEAL" ? findSeat(before, player) : undefined;
    return seat && Number(amount) / seat.ledger.balance;
  },
  takings(event) {
    const fact = event as BlackjackFact;
    if (fact.type !== "HAND_SETTLED" && fact.type !== "INSURANCE_SETTLED") return undefined;
    return { won: fact.payout, lost: fact.stake - fact.returned };
  },
};
