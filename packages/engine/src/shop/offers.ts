import type { Content, TunedProduct } from "../profile/content.ts";
import { type Draws, drawWeighted } from "../random/draws.ts";

/** Describes a product in the shop, at the price that it costs now. */
export interface Offer {
  readonly id: string;
  readonly price: number;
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

/** Draws up to `count` products without replacement, one draw each, weighted by rarity and by fit with `tags`. */
export function drawOffers(
  content: Content,
  candidates: readonly TunedProduct[],
  count: number,
  tags: ReadonlySet<string>,
  draws: Draws,
): TunedProduct[] {
  const { weight, synergy } = content.shop;
  const left: TunedProduct[] = [];
  const weights: number[] = [];
  for (const product of candidates) {
    const usual = weight[product.rarity];
    if (usual === 0) continue;
    left.push(product);
    weights.push(fitsBuild(product, tags) ? usual * synergy : usual);
  }
  const drawn: TunedProduct[] = [];
  while (drawn.length < count && left.length > 0) {
    const index = drawWeighted(weights, draws);
    weights.splice(index, 1);
    drawn.push(...left.splice(index, 1));
  }
  return drawn;
}
