import {
  buyProduct,
  cannotAfford,
  copyOf,
  isWare,
  MAX_MONEY,
  nameField,
  notRigged,
  type Refusal,
  refusal,
  rerollShop,
  type SeatAction,
  unavailable,
} from "@boxman/engine";
import { raiseAt } from "../chips/reactions.ts";
import { type CrapsTable, type CrapsTurn, changeRun, crapsAction } from "../table/rules.ts";
import type { RunState, Shop } from "../table/state.ts";
import { NO_RUN, runOver, wrongPhase } from "./run-state.ts";
import { REROLL, shelfPrice, shelve, stockShop } from "./shop.ts";

function shopClosed(table: CrapsTable): Refusal | undefined {
  const { run } = table.state;
  if (!run) return NO_RUN;
  return runOver(table) ?? (run.shop ? undefined : refusal("SHOP_CLOSED", "The shop opens when an ante is cleared."));
}

function buyFrom(shelf: "offers" | "items"): SeatAction<CrapsTable, CrapsTurn> {
  return buyProduct<CrapsTable, CrapsTurn>({
    roles: ["bettor"],
    closed: shopClosed,
    offers: ({ state }, { prices }) =>
      state.run?.shop?.[shelf].map((offer) => copyOf(offer, { price: prices[offer.id] ?? 0 })) ?? [],
    refuse: (table, { def }, price, seat) =>
      wrongPhase(table, def.buyPhases, `${def.name} can be bought`) ?? cannotAfford(seat, price, def.name),
    apply(turn, productId) {
      const run = changeRun(turn);
      const shop = run.shop as Shop;
      run.shop = copyOf(shop, { [shelf]: shop[shelf].filter(({ id }) => id !== productId) });
    },
  });
}

export const BUY_CHIP = buyFrom("offers");
export const BUY_ITEM = buyFrom("items");

export const REROLL_SHOP = rerollShop<CrapsTable, CrapsTurn>({
  roles: ["bettor"],
  price: ({ state }, { prices }) => (state.run?.shop ? prices[REROLL] : undefined),
  refuse: (table, price, seat) => shopClosed(table) ?? cannotAfford(seat, price, "A reroll"),
  apply(turn, seatId) {
    const run = turn.state.run as RunState;
    const step = shelfPrice(turn, run, turn.rules.settings.shop.rerollStep);
    stockShop(turn, run, Math.min(MAX_MONEY, (run.shop as Shop).rerollCost + step));
    raiseAt(turn, seatId, { type: "reroll" });
  },
});

/** At a development table, puts a product on offer. It opens an empty shop if none is open. */
export const FORCE_OFFER = crapsAction({
  fields: { productId: nameField },
  refuse(table, { productId }) {
    const why = notRigged(table) ?? (table.state.run ? unavailable(table, productId) : NO_RUN);
    if (why || isWare(table.content.product(productId).def.kind)) return why;
    return refusal("NOT_OFFERED", "A core or a modifier is never for sale.");
  },
  apply(turn, { productId }) {
    const run = changeRun(turn);
    run.shop ??= { offers: [], items: [], rerollCost: shelfPrice(turn, run, turn.rules.settings.shop.rerollCost) };
    if (![...run.shop.offers, ...run.shop.items].some(({ id }) => id === productId)) shelve(turn, { id: productId });
  },
});
