import type { WagerKit } from "@boxman/engine/kit";
import { limitsOf } from "../run/terms.ts";
import type { CrapsRules } from "../table/rules.ts";
import type { TableState } from "../table/state.ts";
import { solveEdges } from "./edges/solve.ts";
import { lonePlayer } from "./lone-player.ts";
import { STRATEGIES } from "./strategies/built-in.ts";
import { planOf } from "./strategies/orders.ts";
import { RollMemo } from "./strategies/roll-memo.ts";
import { runOnlyNotes } from "./strategies/run-only.ts";
import { StrategySession } from "./strategies/session.ts";

export const wagers: WagerKit<TableState, CrapsRules> = {
  strategies: Object.fromEntries(Object.entries(STRATEGIES).map(([name, { about }]) => [name, about])),
  edges: (controller, table, only) => solveEdges(lonePlayer(controller, table), only),
  sessions(controller, table, strategy) {
    const player = lonePlayer(controller, table);
    const plan = planOf(strategy, player.book, limitsOf(player.settings, null));
    const memo = new RollMemo(player, plan);
    return {
      notes: runOnlyNotes(player, plan),
      stops: [
        ...(plan.stops && plan.stops.win < Infinity ? ["stopWin" as const] : []),
        ...(plan.stops && plan.stops.loss < Infinity ? ["stopLoss" as const] : []),
        ...(plan.shooters ? ["shooters" as const] : []),
      ],
      begin: (seed, bankroll) => new StrategySession(memo, seed, bankroll),
    };
  },
};
