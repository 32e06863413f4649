import type { CountablesOf } from "@boxman/engine";
import type { BlackjackFact } from "../events.ts";
import { REASONS, RESULTS } from "../round/settlement.ts";

/** A feat may count these events. */
export const COUNTABLES: CountablesOf<BlackjackFact> = {
  HAND_SETTLED: { result: RESULTS, reason: REASONS, total: "number", stake: "number", payout: "number" },
  ROUND_ENDED: { net: "number", bankroll: "number" },
  SPLIT: {},
  SHOE_CHANGED: { product: "string" },
  RULE_DEALT: { rule: "string" },
  POSITION_OPENED: { product: "string", principal: "number" },
  POSITION_CLOSED: { product: "string", how: ["matured", "withdrawn", "repaid"], profit: "number" },
};
