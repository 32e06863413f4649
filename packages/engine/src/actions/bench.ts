import { possessions, release } from "../ownership/possession.ts";
import { refusal } from "../refusal.ts";
import type { ServerAction } from "../table/action.ts";
import { playerOf } from "../table/state.ts";
import type { Table } from "../table/table.ts";
import type { Turn } from "../table/turn.ts";
import { nameField } from "./fields.ts";

const fields = { productId: nameField, code: nameField.default("BENCHED") };

/** Takes a product out of play at one table for good, and refunds what was paid for each copy. */
export const BENCH_PRODUCT: ServerAction<Table, Turn, typeof fields> = {
  sender: "server",
  fields,
  refuse({ state, content }, { productId }) {
    if (!content.products.has(productId)) return refusal("UNKNOWN_PRODUCT", `This table has no product ${productId}.`);
    return state.benched.includes(productId) ? refusal("PRODUCT_BENCHED", `${productId} is benched.`) : undefined;
  },
  apply(turn, { productId, code }) {
    turn.state.benched = [...turn.state.benched, productId];
    turn.emit({ type: "BENCHED", product: productId, code });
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
