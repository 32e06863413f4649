import { idFrom, type ProductDef } from "../catalog/product.ts";
import { hasFields } from "../catalog/row-fields.ts";
import type { ProductFilter } from "../catalog/row-schemas.ts";
import { possessions } from "../ownership/owned.ts";
import type { TunedProduct } from "../profile/content.ts";
import type { Need, Table } from "../table/table.ts";

/** Says whether a product matches a filter that the row `by` has given. */
export function matches(filter: ProductFilter, by: ProductDef, { id, card }: TunedProduct): boolean {
  return hasFields(card, filter) && (filter.ids?.some((name) => idFrom(by, name) === id) ?? true);
}

/** Says whether a modifier may be on a product. A modifier that has a side never leaves it. */
export function fitsOn({ def }: TunedProduct, product: TunedProduct): boolean {
  const { kind, side } = product.def;
  if (def.kind !== "modifier" || (def.side ?? side) !== side) return false;
  if (kind === "modifier" || kind === "booster" || kind === "rule") return false;
  return matches(def.fits?.ids ? def.fits : { kind: "permanent", ...def.fits }, def, product);
}

/** A row's needs never change, and every shelf asks for those of every row. */
const knownNeeds = new WeakMap<ProductDef, readonly Need[]>();

function needsOf({ game }: Table, def: ProductDef): readonly Need[] {
  let needs = knownNeeds.get(def);
  if (!needs) {
    const listed = def.offered ? def.offered.needs : undefined;
    const all = Object.entries(game.needs ?? {});
    needs = all.filter(([name, need]) => listed?.includes(name) || need.isImplied?.(def)).map(([, need]) => need);
    knownNeeds.set(def, needs);
  }
  return needs;
}

function hasItsNeeds(table: Table, def: ProductDef): boolean {
  const needs = needsOf(table, def);
  if (needs.length === 0) return true;
  const product = table.content.product(def.id);
  return needs.every((need) => need.isMet(table, product));
}

/** Says whether a row is on every shelf that it may be on, and so is never drawn at random. */
export function isAlwaysOffered({ offered }: ProductDef): boolean {
  return offered ? offered.always === true : false;
}

/** Says whether a row's needs, and the conditions in its `offered`, hold at this stage of a run. */
export function mayBeOffered(table: Table, def: ProductDef, stage: number): boolean {
  if (def.offered === false || (table.content.shop.checkNeeds && !hasItsNeeds(table, def))) return false;
  if (def.offered === undefined) return true;
  const { state } = table;
  const { owns = [], lacks = [], expired = [], from = 1 } = def.offered;
  const isOwned = (name: string): boolean =>
    state.seats.some((seat) => possessions(seat).some(({ id }) => id === idFrom(def, name)));
  const hasExpired = (name: string): boolean => state.expired?.includes(idFrom(def, name)) ?? false;
  return stage >= from && owns.every(isOwned) && !lacks.some(isOwned) && expired.every(hasExpired);
}
