import type { z } from "zod";
import { formatMoney } from "../money.ts";
import { type Owned, resaleValue } from "../ownership/owned.ts";
import { sell } from "../ownership/possession.ts";
import { type Refusal, refusal } from "../refusal.ts";
import type { SeatAction } from "../table/action.ts";
import type { Table } from "../table/game.ts";
import type { Seat, TableCore } from "../table/state.ts";
import { seatActionSchema, uidField } from "./fields.ts";

export const SPECTATOR_CANNOT_EQUIP = refusal("SPECTATOR_CANNOT_EQUIP", "Spectators cannot own anything.");

/** A game's reason why products cannot be handled just now. */
export type Closed<S extends TableCore, R> = (table: Table<S, R>) => Refusal | undefined;

const schema = seatActionSchema("SELL", { uid: uidField });

function sellable({ loadout, holdings }: Seat): Owned[] {
  return [...loadout.slots, ...holdings.items];
}

/** Sells a permanent or an unused consumable, for a share of what it really cost. */
export function sellProduct<S extends TableCore, R>(closed: Closed<S, R>): SeatAction<S, R, z.output<typeof schema>> {
  const owns = (seat: Seat, uid: number): boolean => sellable(seat).some((item) => item.uid === uid);
  return {
    sender: "seat",
    schema,
    spectator: SPECTATOR_CANNOT_EQUIP,
    concerns: (_table, { uid }, seat) => owns(seat, uid),
    inputs: (table, { loadout, holdings }) => [loadout, holdings, closed(table)],
    candidates: ({ content }, seat) =>
      sellable(seat).map((item) => ({
        action: { type: "SELL", player: seat.id, uid: item.uid },
        label: `Sell ${content.product(item.id).def.name} for ${formatMoney(resaleValue(content, item))}`,
      })),
    refuse: (table, { uid }, seat) =>
      owns(seat, uid) ? closed(table) : refusal("NOT_OWNED", "You can sell only your own permanents and unused items."),
    apply: (turn, { uid }, seat) => sell(turn, seat.id, uid),
  };
}
