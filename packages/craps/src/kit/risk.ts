import { type Action, findSeat } from "@boxman/engine";
import type { RiskKit } from "@boxman/engine/kit";
import type { SettlementFacts } from "../table/events.ts";
import { type TableState, wealthOf } from "../table/state.ts";

export const risk: RiskKit<TableState> = {
  stakedShare(before, player, { type }) {
    const seat = type === "ROLL" ? findSeat(before, player) : undefined;
    return seat && 1 - seat.ledger.balance / (wealthOf(seat) || 1);
  },
  // The page puts a bet back as it was last made, and starts the next round unless the shop is open.
  inputTest() {
    const last = new Map<string, unknown>();
    const isInput = (before: TableState, { type, betId, amount, working }: Action): boolean => {
      if (type === "START_ROUND") return Boolean(before.run?.shop);
      if (type !== "PLACE_BET" && type !== "SET_WORKING") return true;
      const staked = findSeat(before, before.host)?.positions.find((each) => each.betId === betId)?.stake ?? 0;
      const [key, value] = [`${type} ${betId}`, working ?? staked + Number(amount)];
      const isChange = last.get(key) !== value;
      last.set(key, value);
      return isChange;
    };
    return { isInput };
  },
  takings(event) {
    if (event.type !== "SETTLED") return undefined;
    const { payout, principalLost } = event as SettlementFacts;
    return { won: payout, lost: principalLost };
  },
};
