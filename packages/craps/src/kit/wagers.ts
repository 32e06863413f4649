import type { WagerKit } from "@boxman/engine/kit";
import { limitsOf } from "../run/terms.ts";
import type { CrapsRules } from "../table/rules.ts";
import type { TableState } from "../table/state.ts";
import { solveEdges } from "./edges/solve.ts";
import { lonePlayer } from "./lone-player.ts";
import { STRATEGIES } from "./strategies/built-in.ts";
import { ordersOf } from "./strategies/orders.ts";
import { StrategySession } from "./strategies/session.ts";

export const wagers: WagerKit<TableState, CrapsRules> = {
  strategies: Object.fromEntries(Object.entries(STRATEGIES).map(([name, { about }]) => [name, about])),
  edges: (controller, table, only) => solveEdges(lonePlayer(controller, table), only),
  sessions(controller, table, strategy) {
    const player = lonePlayer(controller, table);
    const limits = limitsOf(player.settings, null);
    const orders = ordersOf(strategy, player.book, limits);
    return (seed, bankroll) => new StrategySession(player, orders, limits, seed, bankroll);
  },
};
