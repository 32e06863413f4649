import { z } from "zod";
import { moveToSlot } from "../ownership/possession.ts";
import { refusal } from "../refusal.ts";
import { type SeatAction, seatAction } from "../table/action.ts";
import type { Seat } from "../table/state.ts";
import type { Table } from "../table/table.ts";
import { uidField } from "./fields.ts";
import { type Closed, SPECTATOR_CANNOT_EQUIP } from "./sell.ts";

function slotOf(seat: Seat, uid: number): number {
  return seat.loadout.slots.findIndex((item) => item.uid === uid);
}

/** Moves a permanent to another slot, counted from 0, which changes the order of every fold. */
export function moveSlot<T extends Table>(closed: Closed<T>): SeatAction<T> {
  return seatAction({
    fields: { uid: uidField, to: z.int() },
    spectator: SPECTATOR_CANNOT_EQUIP,
    concerns: (_table: T, { uid }, seat) => slotOf(seat, uid) >= 0,
    candidates: ({ content }, { loadout: { slots } }) =>
      slots.flatMap(({ id, uid }, from) =>
        [...slots.keys()]
          .filter((to) => to !== from)
          .map((to) => ({
            action: { uid, to },
            label: `Move ${content.product(id).def.name} to slot ${to + 1}`,
          })),
      ),
    refuse(table, { uid, to }, seat) {
      if (slotOf(seat, uid) < 0) return refusal("NOT_OWNED", "That is not in one of your slots.");
      const last = seat.loadout.slots.length - 1;
      return to < 0 || to > last ? refusal("INVALID_SLOT", `Your filled slots are 0 to ${last}.`) : closed(table);
    },
    apply: (turn, { uid, to }, seat) => moveToSlot(turn, seat.id, uid, to),
  });
}
