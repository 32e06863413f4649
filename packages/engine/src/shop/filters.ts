import { idFrom, type ProductDef } from "../catalog/product.ts";
import type { ProductFilter } from "../catalog/row-schemas.ts";
import { possessions } from "../ownership/owned.ts";
import type { TunedProduct } from "../profile/content.ts";
import type { Table } from "../table/table.ts";

/** Says whether a product matches a filter that the row `by` has given. */
export function matches(
  { ids, kind, side, rarity, tag }: ProductFilter,
  by: ProductDef,
  product: TunedProduct,
): boolean {
  const { def } = product;
  return (
    (kind ?? def.kind) === def.kind &&
    (side ?? def.side) === def.side &&
    (rarity ?? product.rarity) === product.rarity &&
    (tag === undefined || def.synergyTags.includes(tag)) &&
    (ids?.some((name) => idFrom(by, name) === def.id) ?? true)
  );
}

/** Says whether a modifier may be on a product. A modifier that has a side never leaves it. */
export function fitsOn({ def }: TunedProduct, product: TunedProduct): boolean {
  const { kind, side } = product.def;
  if (def.kind !== "modifier" || (def.side ?? side) !== side) return false;
  if (kind === "modifier" || kind === "booster" || kind === "rule") return false;
  return matches(def.fits?.ids ? def.fits : { kind: "permanent", ...def.fits }, def, product);
}

/** Says whether the conditions in a row's `offered` hold at this stage of a run. */
export function mayBeOffered({ state }: Table, def: ProductDef, stage: number): boolean {
  if (def.offered === undefined) return true;
  if (def.offered === false) return false;
  const { owns = [], lacks = [], expired = [], from = 1 } = def.offered;
  const isOwned = (name: string): boolean =>
    state.seats.some((seat) => possessions(seat).some(({ id }) => id === idFrom(def, name)));
  const hasExpired = (name: string): boolean => state.expired?.includes(idFrom(def, name)) ?? false;
  return stage >= from && owns.every(isOwned) && !lacks.some(isOwned) && expired.every(hasExpired);
}
