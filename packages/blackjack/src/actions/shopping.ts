import { buyProduct, type Refusal, refusal, rerollShop } from "@boxman/engine";
import { drawShelf, isShopOpen } from "../run/shop.ts";
import type { BlackjackTable, BlackjackTurn } from "../state.ts";
import { notifyProducts } from "../table/showdown.ts";
import { cannotSpend, notBetting } from "./timing.ts";

const SHOP_CLOSED = refusal("SHOP_CLOSED", "The shop opens again when the next stage starts.");

function notShopping(table: BlackjackTable): Refusal | undefined {
  return notBetting(table) ?? (table.state.shop.closed ? SHOP_CLOSED : undefined);
}

export const BUY_ITEM = buyProduct<BlackjackTable, BlackjackTurn>({
  closed: notShopping,
  offers: ({ state }) => state.shop.offers,
  refuse: (table, { def }, price, seat) => cannotSpend(table, seat, price, def.name),
  apply({ state }, productId) {
    state.shop = { ...state.shop, offers: state.shop.offers.filter(({ id }) => id !== productId) };
  },
});

export const REROLL_SHOP = rerollShop<BlackjackTable, BlackjackTurn>({
  price: (table) => (isShopOpen(table) ? table.state.shop.rerollCost : undefined),
  refuse(table, price, seat) {
    if (!table.state.run) return refusal("NO_RUN", "Only a run has a shop.");
    return notShopping(table) ?? cannotSpend(table, seat, price, "A reroll");
  },
  apply(turn, player) {
    const { shop } = turn.state;
    notifyProducts(turn, player, { type: "reroll" });
    turn.state.shop = { ...shop, offers: drawShelf(turn, player), rerolls: shop.rerolls + 1 };
  },
});
