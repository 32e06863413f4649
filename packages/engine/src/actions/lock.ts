import { z } from "zod";
import { refusal } from "../refusal.ts";
import type { ServerAction } from "../table/action.ts";
import type { Table } from "../table/table.ts";
import type { Turn } from "../table/turn.ts";
import { nameField } from "./fields.ts";

const fields = { productIds: z.array(nameField) };

/** Keeps the products that a table's host has not unlocked out of its offers. It is sent as the table opens. */
export const LOCK_PRODUCTS: ServerAction<Table, Turn, typeof fields> = {
  sender: "server",
  fields,
  refuse: ({ state }) =>
    state.nextUid === 1 && !state.locked ? undefined : refusal("TABLE_OPEN", "Locks are fixed when a table opens."),
  apply(turn, { productIds }) {
    turn.state.locked = productIds;
  },
};
