import { formatMoney } from "../money.ts";
import { hasTrait, type Owned, resaleValue } from "../ownership/owned.ts";
import { sell } from "../ownership/possession.ts";
import { tradable } from "../ownership/room.ts";
import { type Refusal, refusal } from "../refusal.ts";
import { type SeatAction, seatAction } from "../table/action.ts";
import type { Seat } from "../table/state.ts";
import type { Table } from "../table/table.ts";
import { uidField } from "./fields.ts";

export const SPECTATOR_CANNOT_EQUIP = refusal("SPECTATOR_CANNOT_EQUIP", "Spectators cannot own anything.");

/** Gives a game's reason why products cannot be handled just now. */
export type Closed<T extends Table> = (table: T) => Refusal | undefined;

/** Sells a permanent or an unused consumable, for a share of what it really cost. */
export function sellProduct<T extends Table>(closed: Closed<T>): SeatAction<T> {
  const owned = (seat: Seat, uid: number): Owned | undefined => tradable(seat).find((item) => item.uid === uid);
  return seatAction({
    fields: { uid: uidField },
    spectator: SPECTATOR_CANNOT_EQUIP,
    concerns: (_table: T, { uid }, seat) => owned(seat, uid) !== undefined,
    candidates: ({ content }, seat) =>
      tradable(seat).map((item) => ({
        action: { uid: item.uid },
        label: `Sell ${content.product(item.id).def.name} for ${formatMoney(resaleValue(content, item))}`,
      })),
    refuse(table, { uid }, seat) {
      const item = owned(seat, uid);
      if (!item) return refusal("NOT_OWNED", "You can sell only your own permanents and unused items.");
      if (!hasTrait(table.content, item, "noSale")) return closed(table);
      return refusal("NOT_FOR_SALE", `${table.content.product(item.id).def.name} cannot be sold.`);
    },
    apply: (turn, { uid }, seat) => sell(turn, seat.id, uid),
  });
}
