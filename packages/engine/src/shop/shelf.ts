import type { ProductKind, Rarity } from "../catalog/kinds.ts";
import { numberSeam } from "../effects/number-seam.ts";
import { inFoldOrder } from "../ownership/owned.ts";
import { availableProducts } from "../ownership/possession.ts";
import type { TunedProduct } from "../profile/content.ts";
import { luckyChances, NO_LUCK } from "../random/hook-rng.ts";
import type { Seat } from "../table/state.ts";
import type { Turn } from "../table/turn.ts";
import { fitsOn, mayBeOffered } from "./filters.ts";
import { drawOffers, synergyTagsOf, type Ware } from "./offers.ts";

export const OFFER_WEIGHT = numberSeam("offerWeight", 0, 1_000_000);

/** The `offerWeight` hook is told this much about the product that it weighs. */
export interface WareInfo {
  readonly id: string;
  readonly kind: ProductKind;
  readonly rarity: Rarity;
  readonly synergyTags: readonly string[];
}

/** Draws products from the shop's stream for some seats, whose tags and `offerWeight` hooks change the weights. */
export function drawForShelf(
  turn: Turn,
  seats: readonly Seat[],
  candidates: readonly TunedProduct[],
  count: number,
): TunedProduct[] {
  const tags = synergyTagsOf(
    turn.content,
    seats.flatMap(({ loadout }) => inFoldOrder(loadout)),
  );
  const weighers = seats.filter(({ id }) => turn.hasHook(id, OFFER_WEIGHT.hook));
  const reweigh = (usual: number, { id, def: { kind, synergyTags }, rarity }: TunedProduct): number => {
    const ware: WareInfo = { id, kind, rarity, synergyTags };
    return weighers.reduce(
      (weight, seat) => turn.fold(seat.id, OFFER_WEIGHT, weight, { facts: { ware }, steady: true }),
      usual,
    );
  };
  return drawOffers(
    turn.content,
    candidates,
    count,
    tags,
    turn.stream("shop"),
    weighers.length > 0 ? reweigh : undefined,
  );
}

/** Lists the modifiers that offers may come with at this stage. */
export function shopModifiers(turn: Turn, stage: number): TunedProduct[] {
  return availableProducts(turn).filter(({ def }) => def.inShop && mayBeOffered(turn, def, stage));
}

/** Makes a ware of a product. Each of the modifiers that fits it has its own chance, and the first to hit is put on it. */
export function withShopModifier(turn: Turn, product: TunedProduct, modifiers: readonly TunedProduct[]): Ware {
  const hits = ({ def, knobs }: TunedProduct): boolean =>
    turn.stream("modifiers").hits(luckyChances(knobs[def.inShop?.chance ?? ""] ?? 0, NO_LUCK));
  const drawn = modifiers.find((modifier) => fitsOn(modifier, product) && hits(modifier));
  return drawn ? { id: product.id, modifiers: [drawn.id] } : { id: product.id };
}
