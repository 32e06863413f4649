import type { ProductDef } from "../catalog/product.ts";
import { acquire, askForRoom, availableProducts, noRoom, unavailable } from "../ownership/possession.ts";
import { type Refusal, refusal } from "../refusal.ts";
import type { SeatAction } from "../table/action.ts";
import type { SeatOf, TableCore } from "../table/state.ts";
import { nameField, seatActionSchema, uidField } from "./fields.ts";
import { type Closed, SPECTATOR_CANNOT_EQUIP } from "./sell.ts";

type EquipAction = {
  readonly type: string;
  readonly player: string;
  readonly productId: string;
  readonly replace?: number | undefined;
};

export interface EquipTerms<S extends TableCore, R> {
  /** While it is closed, nothing is listed. */
  readonly closed: Closed<S, R>;
  suits(def: ProductDef, seat: SeatOf<S>): boolean;
  /** What is said of a product that does not suit the seat. */
  unsuited(def: ProductDef): Refusal;
}

/** Free play's way to try a product: it is there for the taking, in a slot or among the items. */
export function equipProduct<S extends TableCore, R>(
  type: string,
  { closed, suits, unsuited }: EquipTerms<S, R>,
): SeatAction<S, R, EquipAction> {
  return {
    sender: "seat",
    schema: seatActionSchema(type, { productId: nameField, replace: uidField.optional() }),
    spectator: SPECTATOR_CANNOT_EQUIP,
    concerns({ content }, { productId }, seat) {
      const product = content.products.get(productId);
      return product !== undefined && suits(product.def, seat);
    },
    inputs: (table, { loadout, holdings }) => [closed(table) ?? loadout, holdings, table.state.benched],
    candidates: (table, seat) =>
      (closed(table) ? [] : availableProducts(table))
        .filter(({ def }) => suits(def, seat))
        .map(({ id, def }) => ({ action: { type, player: seat.id, productId: id }, label: `Equip ${def.name}` })),
    refuse(table, { productId, replace }, seat) {
      const why = closed(table) ?? unavailable(table, productId);
      if (why) return why;
      const product = table.content.product(productId);
      if (!suits(product.def, seat)) return unsuited(product.def);
      if (seat.loadout.slots.some(({ id }) => id === productId))
        return refusal("ALREADY_OWNED", `${product.def.name} is equipped.`);
      return noRoom(seat, product, replace);
    },
    ask: (table, action, seat) => askForRoom(table, seat, table.content.product(action.productId), action),
    apply: (turn, { productId, replace }, seat) =>
      acquire(turn, seat.id, turn.content.product(productId), { how: "equipped", replace }),
  };
}
