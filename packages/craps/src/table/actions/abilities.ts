import { cannotAfford, tableAction, unmetRequirement, useItem } from "@boxman/engine";
import { REQUIREMENTS } from "../../chips/requirements.ts";
import { runOver, wrongPhase } from "../../run/run-state.ts";
import type { CrapsTable, CrapsTurn } from "../rules.ts";

export const USE_ITEM = useItem<CrapsTable>(
  (table, product, seat) =>
    runOver(table) ??
    wrongPhase(table, product.def.usePhases, `${product.def.name} can be used`) ??
    unmetRequirement(REQUIREMENTS, table, seat, product),
);

export const TABLE_ACTION = tableAction<CrapsTable, CrapsTurn>({
  closed: runOver,
  offered: (_table, { actions = [] }) => actions,
  taken: (_table, { actionsTaken = [] }) => actionsTaken,
  refuse: (_table, { cost, label }, payer) => cannotAfford(payer, cost, label),
  apply(turn, seatId, actionId) {
    const seat = turn.edit(seatId);
    seat.actionsTaken = [...(seat.actionsTaken ?? []), actionId];
  },
});
