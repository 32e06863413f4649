import { numberSeam } from "../effects/number-seam.ts";
import { copyOf } from "../json.ts";
import { BoxmanError } from "../refusal.ts";
import type { Turn } from "../table/turn.ts";
import { possessions } from "./owned.ts";
import { changeCopy } from "./possession.ts";

// Views and moves run no hooks, so a game calls these functions after every action to store what the hooks say now.

export const LOADOUT_SLOTS = numberSeam("loadoutSlots", 0, 12);
export const ITEM_SLOTS = numberSeam("itemSlots", 0, 12);

const STEADY = { steady: true };
const LONGEST_STATUS = 120;

/** Stores how many permanents and consumables a seat can hold, starting from the profile's numbers. */
export function storeCapacities(turn: Turn, seatId: string, slots: number, items: number): void {
  const { loadout, holdings } = turn.seat(seatId);
  const capacity = turn.fold(seatId, LOADOUT_SLOTS, slots, STEADY);
  if (capacity !== loadout.capacity) turn.edit(seatId).loadout = copyOf(loadout, { capacity });
  const itemCapacity = turn.fold(seatId, ITEM_SLOTS, items, STEADY);
  if (itemCapacity !== holdings.capacity)
    turn.edit(seatId).holdings = { items: holdings.items, capacity: itemCapacity };
}

export function guardStatus(output: unknown): string {
  if (typeof output === "string" && output.length <= LONGEST_STATUS && !/\p{Cc}/u.test(output)) return output;
  throw new BoxmanError("INVALID_STATUS", `status must return one line of up to ${LONGEST_STATUS} characters.`);
}

/** Stores the line that each `status` hook adds to its card. */
export function storeStatuses(turn: Turn): void {
  const ids = turn.content.hooks.get("status");
  if (!ids) return;
  for (const seat of turn.state.seats) {
    for (const item of possessions(seat)) {
      if (!ids.has(item.id)) continue;
      const status = turn.call(seat.id, item, { hook: "status", input: [], guard: guardStatus, steady: true });
      if (status !== item.status) changeCopy(turn, seat.id, item.uid, (copy) => copyOf(copy, { status }));
    }
  }
}
