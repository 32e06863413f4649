import { buyProduct, refusal, rerollShop } from "@boxman/engine";
import { drawShelf } from "../run/shop.ts";
import type { BlackjackTable, BlackjackTurn } from "../state.ts";
import { notifyProducts } from "../table/showdown.ts";
import { cannotSpend, notBetting } from "./timing.ts";

export const BUY_ITEM = buyProduct<BlackjackTable, BlackjackTurn>({
  closed: notBetting,
  offers: ({ state }) => state.shop.offers,
  refuse: (table, { def }, price, seat) => cannotSpend(table, seat, price, def.name),
  apply({ state }, productId) {
    state.shop = { ...state.shop, offers: state.shop.offers.filter(({ id }) => id !== productId) };
  },
});

export const REROLL_SHOP = rerollShop<BlackjackTable, BlackjackTurn>({
  price: ({ state }) => (state.run ? state.shop.rerollCost : undefined),
  refuse(table, price, seat) {
    if (!table.state.run) return refusal("NO_RUN", "Only a run has a shop.");
    return notBetting(table) ?? cannotSpend(table, seat, price, "A reroll");
  },
  apply(turn, player) {
    const { shop } = turn.state;
    notifyProducts(turn, player, { type: "reroll" });
    turn.state.shop = { ...shop, offers: drawShelf(turn, player), rerolls: shop.rerolls + 1 };
  },
});
