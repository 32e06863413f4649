import { acquire } from "../ownership/possession.ts";
import type { Turn } from "../table/turn.ts";

/** Gives a seat the products that the table's mode starts with, leaving out those that do not suit it or are benched. */
export function giveStartingProducts(turn: Turn, seatId: string): void {
  for (const { id } of turn.content.mode?.start ?? []) {
    const product = turn.content.product(id);
    const isHeld = turn.game.holds(product, turn.seat(seatId));
    if (isHeld && !turn.state.benched.includes(id)) acquire(turn, seatId, product, { how: "granted" });
  }
}
