import { possessions } from "../ownership/owned.ts";
import { release } from "../ownership/possession.ts";
import type { Content } from "../profile/content.ts";
import { refusal } from "../refusal.ts";
import type { ServerAction } from "../table/action.ts";
import { playerOf } from "../table/state.ts";
import type { Table } from "../table/table.ts";
import type { Turn } from "../table/turn.ts";
import { nameField } from "./fields.ts";

/** This code means that a designer benched the product. Any other code names the fault that caused the benching. */
const ORDERED = "BENCHED";

const fields = { productId: nameField, code: nameField.default(ORDERED) };

/** Tells the players at a table what was benched, and why. */
export function benchingLine(content: Content, { product: id, code }: { product: string; code: string }): string {
  const why = code === ORDERED ? "by a designer" : "because it broke";
  const rule = content.rules.get(id);
  if (rule) return `${rule.def.name} was taken out of play ${why}.`;
  return `${content.product(id).def.name} was taken out of play ${why}. What was paid for it is refunded.`;
}

/**
 * Takes a product or an environment rule out of play at one table for good. Each copy of a product is refunded, and a
 * rule that is in force is lifted.
 */
export const BENCH_PRODUCT: ServerAction<Table, Turn, typeof fields> = {
  sender: "server",
  fields,
  refuse({ state, content }, { productId }) {
    if (!content.has(productId)) return refusal("UNKNOWN_PRODUCT", `This table has no product ${productId}.`);
    return state.benched.includes(productId) ? refusal("PRODUCT_BENCHED", `${productId} is benched.`) : undefined;
  },
  apply(turn, { productId, code }) {
    turn.state.benched = [...turn.state.benched, productId];
    turn.emit({ type: "BENCHED", product: productId, code });
    if (turn.content.rules.has(productId)) turn.game.authority.liftRule(turn, productId);
    for (const seat of turn.state.seats) {
      const { positions } = seat.ledger;
      for (const item of [...possessions(seat), ...positions]) {
        if (item.id !== productId) continue;
        release(turn, seat.id, item, "benched");
        turn.post(playerOf(seat), item.paid, "refund", productId);
      }
      if (positions.some(({ id }) => id === productId)) {
        const { balance } = turn.seat(seat.id).ledger;
        turn.edit(seat.id).ledger = { balance, positions: positions.filter(({ id }) => id !== productId) };
      }
    }
  },
};
