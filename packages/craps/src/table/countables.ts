import type { CountablesOf } from "@boxman/engine";
import { betIds } from "../bets/bet-id.ts";
import type { CrapsFact } from "./events.ts";

/** A feat may count these events. */
export const COUNTABLES: CountablesOf<CrapsFact> = {
  ROLLED: { total: "number", point: "number", ending: ["natural", "craps", "winner", "seven_out"] },
  SETTLED: {
    betId: betIds(),
    kind: ["win", "loss", "push"],
    by: ["roll", "take-down"],
    stake: "number",
    payout: "number",
  },
  LEVELLED: { betId: betIds(), level: "number" },
  BLIND_CLEARED: { ante: "number", target: "number" },
  BLIND_STARTED: { ante: "number", boss: "string" },
  DICE_CHANGED: { product: "string" },
};
