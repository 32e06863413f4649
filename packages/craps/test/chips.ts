import type { SettlementEvent } from "../src/chips/settlement.ts";
import type { Row } from "./table.ts";

/** A bettor hook that changes what each win pays. */
export function onPayout<Context>(
  change: (payout: number, context: Context) => number,
): (events: SettlementEvent[], context: Context) => SettlementEvent[] {
  return (events, context) =>
    events.map((event) => (event.kind === "win" ? { ...event, payout: change(event.payout, context) } : event));
}

export function bettorChip<Context>(
  id: string,
  change: (payout: number, context: Context) => number,
  more: object = {},
): Row {
  return { id, side: "bettor", onPostResolve: onPayout(change), ...more };
}

export const PLUS_FIVE = bettorChip("plus-five", (payout) => payout + 5);
export const DOUBLE = bettorChip("double", (payout) => payout * 2);
