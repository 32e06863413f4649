import { acquire } from "../ownership/possession.ts";
import type { TunedProduct } from "../profile/content.ts";
import type { Turn } from "../table/turn.ts";

/** Gives a seat the products that the table's mode starts with, leaving out those that do not suit it or are benched. */
export function giveStartingProducts(
  turn: Turn,
  seatId: string,
  suits: (product: TunedProduct) => boolean = () => true,
): void {
  for (const { id } of turn.content.mode?.start ?? []) {
    const product = turn.content.product(id);
    if (suits(product) && !turn.state.benched.includes(id)) acquire(turn, seatId, product, { how: "granted" });
  }
}
