import type { ProductKind, Rarity } from "../catalog/kinds.ts";
import { numberSeam } from "../effects/number-seam.ts";
import { availableProducts } from "../ownership/availability.ts";
import { inFoldOrder } from "../ownership/owned.ts";
import type { Content, TunedProduct } from "../profile/content.ts";
import { luckyChances, NO_LUCK } from "../random/hook-rng.ts";
import type { Seat } from "../table/state.ts";
import type { Turn } from "../table/turn.ts";
import { fitsOn, isAlwaysOffered, mayBeOffered } from "./filters.ts";
import { drawOffers, synergyTagsOf, type Ware } from "./offers.ts";

export const OFFER_WEIGHT = numberSeam("offerWeight", 0, 1_000_000);

/** A hook is told this much about the product that it weighs or prices. */
export interface WareInfo {
  readonly id: string;
  readonly kind: ProductKind;
  readonly rarity: Rarity;
  readonly synergyTags: readonly string[];
}

export function wareInfo({ id, def: { kind, synergyTags }, rarity }: TunedProduct): WareInfo {
  return { id, kind, rarity, synergyTags };
}

/** Returns the tags of everything in some seats' loadouts. */
export function tagsOfSeats(content: Content, seats: readonly Seat[]): Set<string> {
  return synergyTagsOf(
    content,
    seats.flatMap(({ loadout }) => inFoldOrder(loadout)),
  );
}

function weighersAmong(turn: Turn, seats: readonly Seat[]): Seat[] {
  return seats.filter(({ id }) => turn.hasHook(id, OFFER_WEIGHT.hook));
}

function reweighed(turn: Turn, weighers: readonly Seat[], usual: number, product: TunedProduct): number {
  const options = { facts: { ware: wareInfo(product) }, steady: true };
  return weighers.reduce((weight, seat) => turn.fold(seat.id, OFFER_WEIGHT, weight, options), usual);
}

/**
 * Draws products from the shop's stream for some seats, whose tags and `offerWeight` hooks change the weights. The
 * candidates that are always offered come after those.
 */
export function drawForShelf(
  turn: Turn,
  seats: readonly Seat[],
  candidates: readonly TunedProduct[],
  count: number,
): TunedProduct[] {
  const tags = tagsOfSeats(turn.content, seats);
  const weighers = weighersAmong(turn, seats);
  const reweigh = (usual: number, product: TunedProduct): number => reweighed(turn, weighers, usual, product);
  const drawn = drawOffers(
    turn.content,
    candidates.filter(({ def }) => !isAlwaysOffered(def)),
    count,
    tags,
    turn.stream("shop"),
    weighers.length > 0 ? reweigh : undefined,
  );
  return drawn.concat(candidates.filter(({ def }) => isAlwaysOffered(def)));
}

/** Lists the modifiers that offers may come with at this stage. */
export function shopModifiers(turn: Turn, stage: number): TunedProduct[] {
  return availableProducts(turn).filter(({ def }) => def.inShop && mayBeOffered(turn, def, stage));
}

/**
 * Makes a ware of a product. Each of the modifiers that fits it has its own chance, which `offerWeight` hooks scale as
 * luck would, and the first to hit is put on it.
 */
export function withShopModifier(turn: Turn, product: TunedProduct, modifiers: readonly TunedProduct[]): Ware {
  const hits = (modifier: TunedProduct): boolean => {
    const scale = reweighed(turn, weighersAmong(turn, turn.state.seats), NO_LUCK, modifier);
    return turn.stream("modifiers").hits(luckyChances(modifier.knobs[modifier.def.inShop?.chance ?? ""] ?? 0, scale));
  };
  const drawn = modifiers.find((modifier) => fitsOn(modifier, product) && hits(modifier));
  return drawn ? { id: product.id, modifiers: [drawn.id] } : { id: product.id };
}
