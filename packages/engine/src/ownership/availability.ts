import type { TunedProduct } from "../profile/content.ts";
import { type Refusal, refusal } from "../refusal.ts";
import type { Table } from "../table/table.ts";

/** Returns the products that a table may hand out by name, whether or not they are locked. */
export function productsInPlay({ content, state }: Table): readonly TunedProduct[] {
  const { enabled } = content;
  return state.benched.length === 0 ? enabled : enabled.filter(({ id }) => !state.benched.includes(id));
}

/** Returns the products that a table may offer, or hand out by chance. */
export function availableProducts(table: Table): readonly TunedProduct[] {
  if (!table.state.locked) return productsInPlay(table);
  const locked = new Set(table.state.locked);
  return productsInPlay(table).filter(({ id }) => !locked.has(id));
}

/** Says why a table cannot hand out the product with this id. */
export function unavailable({ content, state }: Table, id: string): Refusal | undefined {
  const product = content.products.get(id);
  if (!product?.enabled) return refusal("UNKNOWN_PRODUCT", `This table has no product ${id}.`);
  return state.benched.includes(id) ? refusal("PRODUCT_BENCHED", `${product.def.name} is out of play.`) : undefined;
}
