import {
  acquire,
  askForRoom,
  formatMoney,
  nameField,
  noRoom,
  type Offer,
  refusal,
  SPECTATOR_CANNOT_EQUIP,
  seatActionSchema,
  uidField,
} from "@boxman/engine";
import type { z } from "zod";
import { drawShelf } from "../run/shop.ts";
import type { BlackjackTable, PlayerAction } from "../state.ts";
import { tell } from "../table/showdown.ts";
import { cannotSpend, notBetting } from "./timing.ts";

export const NOT_ON_OFFER = refusal("NOT_OFFERED", "That is not on offer.");

const buySchema = seatActionSchema("BUY_ITEM", { productId: nameField, replace: uidField.optional() });
const rerollSchema = seatActionSchema("REROLL_SHOP", {});

function offerOf({ state }: BlackjackTable, productId: string): Offer | undefined {
  return state.shop.offers.find(({ id }) => id === productId);
}

export const BUY_ITEM: PlayerAction<z.output<typeof buySchema>> = {
  sender: "seat",
  schema: buySchema,
  spectator: SPECTATOR_CANNOT_EQUIP,
  candidates: ({ state, content }, { id: player }) =>
    state.shop.offers.map(({ id, price }) => ({
      action: { type: "BUY_ITEM", player, productId: id },
      label: `Buy ${content.product(id).def.name} for ${formatMoney(price)}`,
    })),
  refuse(table, { productId, replace }, seat) {
    const offer = offerOf(table, productId);
    if (!offer) return notBetting(table) ?? NOT_ON_OFFER;
    const product = table.content.product(productId);
    return (
      notBetting(table) ?? cannotSpend(table, seat, offer.price, product.def.name) ?? noRoom(seat, product, replace)
    );
  },
  ask: (table, action, seat) => askForRoom(table, seat, table.content.product(action.productId), action),
  apply(turn, { productId, replace }, { id }) {
    const { price } = offerOf(turn, productId) as Offer;
    const { shop } = turn.state;
    turn.state.shop = { ...shop, offers: shop.offers.filter((offer) => offer.id !== productId) };
    acquire(turn, id, turn.content.product(productId), { how: "bought", price, replace });
  },
};

export const REROLL_SHOP: PlayerAction<z.output<typeof rerollSchema>> = {
  sender: "seat",
  schema: rerollSchema,
  spectator: SPECTATOR_CANNOT_EQUIP,
  candidates({ state: { run, shop } }, { id: player }) {
    const label = shop.rerollCost > 0 ? `Reroll for ${formatMoney(shop.rerollCost)}` : "Reroll for free";
    return run ? [{ action: { type: "REROLL_SHOP", player }, label }] : [];
  },
  refuse(table, _action, seat) {
    if (!table.state.run) return refusal("NO_RUN", "Only a run has a shop.");
    return notBetting(table) ?? cannotSpend(table, seat, table.state.shop.rerollCost, "A reroll");
  },
  apply(turn, _action, { id }) {
    const { shop } = turn.state;
    turn.post(id, -shop.rerollCost, "reroll");
    tell(turn, id, { type: "reroll" });
    turn.state.shop = { ...shop, offers: drawShelf(turn, id), rerolls: shop.rerolls + 1 };
  },
};
