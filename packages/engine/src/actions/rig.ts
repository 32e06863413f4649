import { z } from "zod";
import { acquire, unavailable } from "../ownership/possession.ts";
import type { TunedProduct } from "../profile/content.ts";
import { type Refusal, refusal } from "../refusal.ts";
import type { SeatAction } from "../table/action.ts";
import type { Table } from "../table/game.ts";
import type { SeatOf, TableCore } from "../table/state.ts";
import { nameField, seatActionSchema } from "./fields.ts";

const NOT_RIGGED = refusal("NOT_A_DEVELOPMENT_TABLE", "That can be done only at a development table.");

const grantSchema = seatActionSchema("GRANT_PRODUCT", { productId: nameField });
const drawsSchema = seatActionSchema("FORCE_DRAWS", {
  draws: z.array(z.union([z.boolean(), z.int().min(0)])).max(256),
});

export function notRigged({ state }: { readonly state: TableCore }): Refusal | undefined {
  return state.rig ? undefined : NOT_RIGGED;
}

/** At a development table, hands a product to the seat that it `suits`, for nothing and whatever room there is. */
export function grantProduct<S extends TableCore, R>(
  suits: (product: TunedProduct, seat: SeatOf<S>) => boolean,
): SeatAction<S, R, z.output<typeof grantSchema>> {
  const suited = ({ content }: Table<S, R>, id: string, seat: SeatOf<S>): boolean => {
    const product = content.products.get(id);
    return product !== undefined && suits(product, seat);
  };
  return {
    sender: "seat",
    schema: grantSchema,
    concerns: (table, { productId }, seat) => suited(table, productId, seat),
    refuse: (table, { productId }, seat) =>
      notRigged(table) ??
      unavailable(table, productId) ??
      (suited(table, productId, seat) ? undefined : refusal("WRONG_SIDE", `No seat of yours can hold ${productId}.`)),
    apply: (turn, { productId }, seat) => acquire(turn, seat.id, turn.content.product(productId), { how: "granted" }),
  };
}

/** At a development table, sets what the next draws of hooks will be. */
export function forceDraws<S extends TableCore, R>(): SeatAction<S, R, z.output<typeof drawsSchema>> {
  return {
    sender: "seat",
    schema: drawsSchema,
    duringChoice: true,
    refuse: notRigged,
    apply(turn, { draws }) {
      turn.state.rig = { draws };
    },
  };
}
