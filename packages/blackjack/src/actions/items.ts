import { cannotAfford, tableAction, useItem } from "@boxman/engine";
import { unusable } from "../products/usable.ts";
import { type BlackjackTable, type BlackjackTurn, liveRound, phaseOf } from "../state.ts";
import { cannotSpend, runOver } from "./timing.ts";

export const USE_ITEM = useItem<BlackjackTable>(
  (table, product, seat) => runOver(table) ?? unusable(table, seat, product, phaseOf(table.state)),
);

export const TABLE_ACTION = tableAction<BlackjackTable, BlackjackTurn>({
  closed: runOver,
  offered: ({ state }) => state.quotes.actions,
  taken: ({ state }) => state.aids.actionsTaken,
  refuse: (table, { cost, label }, seat) =>
    liveRound(table.state) ? cannotAfford(seat, cost, label) : cannotSpend(table, seat, cost, label),
  apply({ state }, _seatId, actionId) {
    state.aids = { ...state.aids, actionsTaken: [...state.aids.actionsTaken, actionId] };
  },
});
