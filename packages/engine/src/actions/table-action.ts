import { countOf } from "../catalog/card-text.ts";
import { carryOut } from "../commands/carry-out.ts";
import type { OfferedAction } from "../commands/table-actions.ts";
import { formatMoney } from "../money.ts";
import { inFoldOrder } from "../ownership/owned.ts";
import { type Refusal, refusal } from "../refusal.ts";
import { type SeatAction, seatAction } from "../table/action.ts";
import { playerOf, type Seat } from "../table/state.ts";
import type { SeatAt, Table } from "../table/table.ts";
import type { Turn } from "../table/turn.ts";
import { type SourceName, sourceNamed } from "./answers.ts";
import { nameField } from "./fields.ts";
import type { Closed } from "./sell.ts";

/** A game supplies these rules for the actions that products add to its table. */
export interface TableActionRules<T extends Table, U extends Turn> {
  readonly closed: Closed<T>;
  /** Lists what `foldTableActions` gave for this seat after the last action. */
  offered(table: T, seat: SeatAt<T>): readonly OfferedAction[];
  /** Lists the id of each table action that this seat has taken in this round, once for each time. */
  taken(table: T, seat: SeatAt<T>): readonly string[];
  /** Says why a player, at their own seat, cannot pay for a table action. */
  refuse(table: T, action: OfferedAction, payer: Seat): Refusal | undefined;
  /** Adds an id to those that the seat has taken in this round. */
  apply(turn: U, seatId: string, actionId: string): void;
}

/** Says why a table action cannot be taken again in this round. */
export function usedUp({ id, label, times = 1 }: OfferedAction, taken: readonly string[]): Refusal | undefined {
  if (taken.filter((each) => each === id).length < times) return undefined;
  return refusal("ALREADY_TAKEN", `${label} comes ${times === 1 ? "once" : countOf(times, "time")} a round.`);
}

/** A state that the first release stored does not say which copy offers an action. Its commands need none. */
function firstOfferer({ content }: Table, { loadout }: Seat): SourceName {
  return inFoldOrder(loadout).find(({ id }) => content.hooks.get("tableActions")?.has(id)) as SourceName;
}

/** Takes an action that a product has added to the table. */
export function tableAction<T extends Table, U extends Turn & T>(rules: TableActionRules<T, U>): SeatAction<T, U> {
  const offered = (table: T, seat: SeatAt<T>, id: string): OfferedAction | undefined =>
    rules.offered(table, seat).find((each) => each.id === id);
  return seatAction<T, U, { actionId: typeof nameField }>({
    fields: { actionId: nameField },
    concerns: (table, { actionId }, seat) => offered(table, seat, actionId) !== undefined,
    candidates: (table, seat) =>
      rules.offered(table, seat).map(({ id, label, cost }) => ({
        action: { actionId: id },
        label: cost > 0 ? `${label} for ${formatMoney(cost)}` : label,
      })),
    refuse(table, { actionId }, seat) {
      const action = offered(table, seat, actionId);
      const closed = rules.closed(table);
      if (closed || !action) return closed ?? refusal("NOT_OFFERED", "None of your products offers that just now.");
      const payer = table.state.seats.find(({ id }) => id === playerOf(seat)) ?? seat;
      return usedUp(action, rules.taken(table, seat)) ?? rules.refuse(table, action, payer);
    },
    apply(turn, { actionId }, seat) {
      const {
        label,
        cost,
        commands,
        source = firstOfferer(turn, seat),
      } = offered(turn, seat, actionId) as OfferedAction;
      rules.apply(turn, seat.id, actionId);
      turn.post(playerOf(seat), -cost, "table-action", actionId);
      carryOut(turn, commands, Object.assign(sourceNamed(turn, seat, source), { label }), { actionId, cost });
    },
  });
}
