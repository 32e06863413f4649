import {
  availableProducts,
  basePrice,
  drawForShelf,
  isWare,
  mayBeOffered,
  type Offer,
  possessions,
  shopModifiers,
  type TunedProduct,
  wareInfo,
  withShopModifier,
} from "@boxman/engine";
import { isChip } from "../chips/sides.ts";
import { emit } from "../table/events.ts";
import type { CrapsTable, CrapsTurn } from "../table/rules.ts";
import { bookOf, changeRun } from "../table/rules.ts";
import { bettorsOf, type CrapsSeat, type RunState, type Shop } from "../table/state.ts";
import { grown } from "./curve.ts";
import { ECONOMY } from "./economy.ts";
import { markedUp, termsOf } from "./terms.ts";

/** A seat's `prices` are keyed by product id, and hold the price of a reroll under this key. */
export const REROLL = "reroll";

type Wanted = (product: TunedProduct) => boolean;

/** Lists the wanted products that a run may offer. It leaves out those whose conditions or bets the table lacks. */
export function offerable(table: CrapsTable, wanted: Wanted): TunedProduct[] {
  const book = bookOf(table);
  const ante = table.state.run?.ante ?? 1;
  return availableProducts(table).filter(
    (product) => wanted(product) && book.hasAny(product.def.needsBets) && mayBeOffered(table, product.def, ante),
  );
}

function unowned(table: CrapsTable, seats: readonly CrapsSeat[], wanted: Wanted): TunedProduct[] {
  const owned = new Set<string>();
  for (const seat of seats) for (const { id } of possessions(seat)) owned.add(id);
  return offerable(table, wanted).filter(({ id }) => !owned.has(id));
}

/** Lists the chips of one side that none of these seats owns. */
export function unownedChips(table: CrapsTable, side: string, seats = table.state.seats): TunedProduct[] {
  return unowned(table, seats, ({ def }) => def.side === side && isChip(def));
}

/** Returns a price after the ante's growth and the boss's markup, but before the buyer's products change it. */
export function shelfPrice(table: CrapsTable, run: RunState, price: number): number {
  const { settings } = table.rules;
  return markedUp(grown(settings, price, settings.shop.priceMultiplier, run.ante - 2), termsOf(table));
}

function priced(table: CrapsTable, run: RunState, offer: Omit<Offer, "price">): Offer {
  return Object.assign({}, offer, { price: shelfPrice(table, run, basePrice(table.content, offer)) });
}

/** Adds one offer to the open shop, on the shelf for its kind. */
export function shelve(turn: CrapsTurn, offer: Omit<Offer, "price">): void {
  const run = changeRun(turn);
  const shop = run.shop as Shop;
  const shelf = isChip(turn.content.product(offer.id).def) ? "offers" : "items";
  run.shop = { ...shop, [shelf]: [...shop[shelf], priced(turn, run, offer)] };
}

/** Fills both shelves, replacing whatever was on them. */
export function stockShop(turn: CrapsTurn, run: RunState, rerollCost: number): void {
  const { shop } = turn.rules.settings;
  const bettors = bettorsOf(turn.state);
  const modifiers = shopModifiers(turn, run.ante);
  const slots = bettors.reduce(
    (count, { id }) => turn.fold(id, ECONOMY.shopSlots, count, { steady: true }),
    shop.chips,
  );
  const shelf = (products: readonly TunedProduct[], count: number): Offer[] =>
    drawForShelf(turn, bettors, products, count).map((product) =>
      priced(turn, run, withShopModifier(turn, product, modifiers)),
    );
  const offers = shelf(unownedChips(turn, "bettor"), slots);
  const others = unowned(turn, bettors, ({ def }) => isWare(def.kind) && !isChip(def));
  const items = shelf(others, shop.items);
  changeRun(turn).shop = { offers, rerollCost, items };
  emit(turn, { type: "OFFERED", products: [...offers, ...items].map(({ id }) => id) });
}

/** Works out one bettor's shop prices. They are stored in the seat, because views and moves may not run hooks. */
export function quote(turn: CrapsTurn, seatId: string, { offers, items, rerollCost }: Shop): Record<string, number> {
  const isBent = turn.hasHook(seatId, ECONOMY.shopPrice.hook);
  const price = (base: number, buying: string, id?: string): number => {
    if (!isBent) return base;
    const ware = id ? wareInfo(turn.content.product(id)) : null;
    return turn.fold(seatId, ECONOMY.shopPrice, base, { steady: true, facts: { buying, ware } });
  };
  const prices: Record<string, number> = {};
  for (const offer of offers) prices[offer.id] = price(offer.price, "chip", offer.id);
  for (const item of items) prices[item.id] = price(item.price, "item", item.id);
  prices[REROLL] = price(rerollCost, "reroll");
  return prices;
}
