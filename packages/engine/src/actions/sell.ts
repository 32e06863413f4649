import { formatMoney } from "../money.ts";
import { type Owned, resaleValue } from "../ownership/owned.ts";
import { sell } from "../ownership/possession.ts";
import { type Refusal, refusal } from "../refusal.ts";
import { type SeatAction, seatAction } from "../table/action.ts";
import type { Seat } from "../table/state.ts";
import type { Table } from "../table/table.ts";
import { uidField } from "./fields.ts";

export const SPECTATOR_CANNOT_EQUIP = refusal("SPECTATOR_CANNOT_EQUIP", "Spectators cannot own anything.");

/** Gives a game's reason why products cannot be handled just now. */
export type Closed<T extends Table> = (table: T) => Refusal | undefined;

function sellable({ loadout, holdings }: Seat): Owned[] {
  return [...loadout.slots, ...holdings.items];
}

/** Sells a permanent or an unused consumable, for a share of what it really cost. */
export function sellProduct<T extends Table>(closed: Closed<T>): SeatAction<T> {
  const owns = (seat: Seat, uid: number): boolean => sellable(seat).some((item) => item.uid === uid);
  return seatAction({
    fields: { uid: uidField },
    spectator: SPECTATOR_CANNOT_EQUIP,
    concerns: (_table: T, { uid }, seat) => owns(seat, uid),
    candidates: ({ content }, seat) =>
      sellable(seat).map((item) => ({
        action: { uid: item.uid },
        label: `Sell ${content.product(item.id).def.name} for ${formatMoney(resaleValue(content, item))}`,
      })),
    refuse: (table, { uid }, seat) =>
      owns(seat, uid) ? closed(table) : refusal("NOT_OWNED", "You can sell only your own permanents and unused items."),
    apply: (turn, { uid }, seat) => sell(turn, seat.id, uid),
  });
}
