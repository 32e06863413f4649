import { cannotAfford, formatMoney, nameField, refusal, useItem } from "@boxman/engine";
import { carryOut } from "../products/carry-out.ts";
import { type Command, guardCommands, type TableAction } from "../products/commands.ts";
import { targetsOf } from "../products/targets.ts";
import { unusable } from "../products/usable.ts";
import { type BlackjackTable, type BlackjackTurn, liveRound, phaseOf, playerAction } from "../state.ts";
import { cannotSpend, runOver } from "./timing.ts";

export const USE_ITEM = useItem<BlackjackTable, BlackjackTurn, Command>({
  closed: (table, product, seat) => runOver(table) ?? unusable(table, seat, product, phaseOf(table.state)),
  targets: targetsOf,
  authority: {
    guard: guardCommands,
    carryOut: (turn, command, seatId, { def }) => carryOut(turn, command, seatId, def.name),
  },
});

function offered({ state }: BlackjackTable, actionId: string): TableAction | undefined {
  return state.quotes.actions.find(({ id }) => id === actionId);
}

/** Takes a play that a product has added to the table. */
export const TABLE_ACTION = playerAction({
  fields: { actionId: nameField },
  candidates: ({ state }) =>
    state.quotes.actions.map(({ id, label, cost }) => ({
      action: { actionId: id },
      label: cost > 0 ? `${label} for ${formatMoney(cost)}` : label,
    })),
  refuse(table, { actionId }, seat) {
    const action = offered(table, actionId);
    if (!action) return runOver(table) ?? refusal("NOT_OFFERED", "None of your products offers that just now.");
    const { label, cost } = action;
    if (table.state.aids.actionsTaken.includes(actionId))
      return refusal("ALREADY_TAKEN", `${label} comes once a round.`);
    return liveRound(table.state) ? cannotAfford(seat, cost, label) : cannotSpend(table, seat, cost, label);
  },
  apply(turn, { actionId }, { id }) {
    const { label, cost, commands } = offered(turn, actionId) as TableAction;
    const { aids } = turn.state;
    turn.state.aids = { ...aids, actionsTaken: [...aids.actionsTaken, actionId] };
    turn.post(id, -cost, "table-action", actionId);
    for (const command of commands) carryOut(turn, command, id, label);
  },
});
