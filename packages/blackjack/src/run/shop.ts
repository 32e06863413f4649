import {
  availableProducts,
  basePrice,
  drawForShelf,
  mayBeOffered,
  mulDiv,
  type Offer,
  type ProductKind,
  possessions,
  shopModifiers,
  type TunedProduct,
  WARE_KINDS,
  withShopModifier,
} from "@boxman/engine";
import { emit } from "../events.ts";
import type { ShopItem } from "../products/facts.ts";
import { FREE_REROLLS, PRICE, SHOP_SLOTS } from "../products/seams.ts";
import { isRuledOut } from "../products/usable.ts";
import type { BlackjackTable, BlackjackTurn, Shop } from "../state.ts";
import { LiveRoundContext } from "../table/round-context.ts";
import { paced, stageOf } from "./stages.ts";

export const NO_SHOP: Shop = { offers: [], bank: [], rerolls: 0, rerollCost: 0 };

const ITEM_KINDS = WARE_KINDS.filter((kind) => kind !== "permanent");

export function isShopOpen({ state }: BlackjackTable): boolean {
  return state.run !== null && !state.shop.closed;
}

/** Closes a shop that opens only once a stage. */
export function closeShop(turn: BlackjackTurn): void {
  if (turn.rules.settings.shop.perStage && isShopOpen(turn))
    turn.state.shop = { ...NO_SHOP, bank: turn.state.shop.bank, closed: true };
}

export function offerable(table: BlackjackTable): TunedProduct[] {
  const stage = stageOf(table);
  return availableProducts(table).filter(({ def }) => mayBeOffered(table, def, stage));
}

/** Draws products of some kinds that the player does not have, from the shop's stream. */
export function drawProducts(
  turn: BlackjackTurn,
  player: string,
  kinds: readonly ProductKind[],
  count: number,
): TunedProduct[] {
  const seat = turn.seat(player);
  const owned = new Set([...possessions(seat), ...seat.ledger.positions].map(({ id }) => id));
  const stage = stageOf(turn);
  const candidates = availableProducts(turn).filter(
    ({ id, def }) =>
      kinds.includes(def.kind) &&
      !owned.has(id) &&
      mayBeOffered(turn, def, stage) &&
      !(turn.content.shop.checkNeeds && isRuledOut(turn, def)),
  );
  const products = drawForShelf(turn, [seat], candidates, count);
  if (products.length > 0) emit(turn, { type: "OFFERED", products: products.map(({ id }) => id) });
  return products;
}

/** Draws a new shelf. Its prices are left at 0, because `priceShop` sets them after every action. */
export function drawShelf(turn: BlackjackTurn, player: string): Offer[] {
  const { slots: usual, items } = turn.rules.settings.shop;
  const slots = new LiveRoundContext(turn, player).quote(SHOP_SLOTS, usual);
  const modifiers = shopModifiers(turn, stageOf(turn));
  const products =
    items === 0
      ? drawProducts(turn, player, WARE_KINDS, slots)
      : [...drawProducts(turn, player, ["permanent"], slots), ...drawProducts(turn, player, ITEM_KINDS, items)];
  return products.map((product) => Object.assign(withShopModifier(turn, product, modifiers), { price: 0 }));
}

export function stockShop(turn: BlackjackTurn, player: string): void {
  const offers = drawShelf(turn, player);
  turn.state.shop = {
    ...NO_SHOP,
    offers,
    bank: drawProducts(turn, player, ["financial"], turn.rules.settings.bank.slots).map(({ id }) => id),
  };
}

/** Returns a base price as it stands in this stage, before inflation. */
export function listPrice(table: BlackjackTable, base: number): number {
  return table.rules.settings.shop.keepsPace ? paced(table, base, stageOf(table)) : base;
}

/**
 * Works out every price. It starts from the base price, and applies the stage's growth and inflation, any markup and
 * then the player's products.
 */
export function priceShop(turn: BlackjackTurn, context: LiveRoundContext): void {
  const { shop, benched } = turn.state;
  const { inflation, reroll, freeRerolls } = turn.rules.settings.shop;
  const stage = stageOf(turn);
  const asked = (base: number): number => {
    const inflated = mulDiv(listPrice(turn, base), 100 + inflation * (stage - 1), 100);
    return mulDiv(inflated, 100 + context.terms.markup, 100);
  };
  const paidRerolls = shop.rerolls - context.quote(FREE_REROLLS, freeRerolls);
  turn.state.shop = Object.assign({}, shop, {
    offers: shop.offers
      .filter(({ id }) => !benched.includes(id))
      .map((offer) => {
        const { id, def, rarity } = turn.content.product(offer.id);
        const ware: ShopItem = { id, kind: def.kind, rarity };
        const base = basePrice(turn.content, offer);
        // No discount takes a price below 1, so what is free is not shown to the hooks.
        return Object.assign({}, offer, { price: base === 0 ? 0 : context.quote(PRICE, asked(base), { ware }) });
      }),
    bank: shop.bank.filter((id) => !benched.includes(id)),
    rerollCost: paidRerolls < 0 ? 0 : asked(reroll * (paidRerolls + 1)),
  });
}
