import { mulDiv } from "../money.ts";
import type { Content, TunedProduct } from "../profile/content.ts";
import { type Draws, drawWeighted } from "../random/draws.ts";

/** A ware is a product that could be taken, with the ids of any modifiers that its copy would carry. */
export interface Ware {
  readonly id: string;
  readonly modifiers?: readonly string[] | undefined;
}

/** Describes a ware in the shop, at the price that it costs now. */
export interface Offer extends Ware {
  readonly price: number;
  /** A command put the ware on the shelf at this percentage of its price. */
  readonly percent?: number | undefined;
}

/** Returns what an offer costs before the run's stage and the buyer's products change its price. */
export function basePrice(content: Content, { id, modifiers = [], percent = 100 }: Omit<Offer, "price">): number {
  let price = mulDiv(content.product(id).price, percent, 100);
  for (const { def, knobs } of modifiers.map((each) => content.product(each))) {
    if (def.inShop?.price) price = mulDiv(price, knobs[def.inShop.price] ?? 100, 100);
  }
  return price;
}

export function fitsBuild(product: TunedProduct, tags: ReadonlySet<string>): boolean {
  const own = product.def.synergyTags;
  // Use an index loop, because a shop calls this for every product and V8 is slow to iterate over a frozen list.
  for (let each = 0; each < own.length; each++) if (tags.has(own[each] as string)) return true;
  return false;
}

export function synergyTagsOf(content: Content, owned: readonly { readonly id: string }[]): Set<string> {
  const tags = new Set<string>();
  for (const { id } of owned) for (const tag of content.product(id).def.synergyTags) tags.add(tag);
  return tags;
}

/**
 * Draws up to `count` products without replacement, one draw each. They are weighted by rarity and by fit with `tags`,
 * and then by `reweigh`.
 */
export function drawOffers(
  content: Content,
  candidates: readonly TunedProduct[],
  count: number,
  tags: ReadonlySet<string>,
  draws: Draws,
  reweigh?: (weight: number, product: TunedProduct) => number,
): TunedProduct[] {
  const { weight, synergy } = content.shop;
  const left: TunedProduct[] = [];
  const weights: number[] = [];
  for (const product of candidates) {
    const usual = weight[product.rarity] * (fitsBuild(product, tags) ? synergy : 1);
    const own = reweigh ? reweigh(usual, product) : usual;
    if (own === 0) continue;
    left.push(product);
    weights.push(own);
  }
  const drawn: TunedProduct[] = [];
  while (drawn.length < count && left.length > 0) {
    const index = drawWeighted(weights, draws);
    weights.splice(index, 1);
    drawn.push(...left.splice(index, 1));
  }
  return drawn;
}
