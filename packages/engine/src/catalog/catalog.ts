import type { FeatDef } from "../feats/feat-schema.ts";
import type { ModeDef } from "../modes/mode-schema.ts";
import { BoxmanError } from "../refusal.ts";
import { didYouMean } from "../suggest.ts";
import type { Handlers, Product, ProductDef } from "./product.ts";
import type { RuleDef } from "./row-schemas.ts";

/**
 * Holds products and environment rules of any games, in load order. A loaded pack is a catalog, and so is a release.
 */
export interface Catalog {
  readonly products: readonly Product[];
  readonly rules: readonly RuleDef[];
  readonly modes?: readonly ModeDef[];
  readonly feats?: readonly FeatDef[];
  /** Holds the hooks of the rules that have any, by id. */
  readonly ruleHandlers?: Readonly<Record<string, Handlers>>;
}

/** Holds a catalog's rows without their code. */
export interface CatalogRows {
  readonly products: readonly ProductDef[];
  readonly rules: readonly RuleDef[];
  readonly modes?: readonly ModeDef[];
  readonly feats?: readonly FeatDef[];
}

export const EMPTY_CATALOG: Catalog = { products: [], rules: [] };

export function joinCatalogs(catalogs: readonly Catalog[]): Catalog {
  const joined = {
    products: catalogs.flatMap((each) => each.products),
    rules: catalogs.flatMap((each) => each.rules),
    modes: catalogs.flatMap((each) => each.modes ?? []),
    feats: catalogs.flatMap((each) => each.feats ?? []),
    ruleHandlers: Object.fromEntries(catalogs.flatMap((each) => Object.entries(each.ruleHandlers ?? {}))),
  };
  const seen = new Set<string>();
  for (const { id } of [...joined.products.map((product) => product.def), ...joined.rules]) {
    if (seen.has(id)) throw new BoxmanError("DUPLICATE_ID", `Two rows have the id ${id}.`);
    seen.add(id);
  }
  return joined;
}

export function rowsOf(catalog: Catalog): CatalogRows {
  return { ...catalog, products: catalog.products.map((product) => product.def) };
}

/** Joins the rows of several packs, in the order given. */
export function joinRows(packs: readonly CatalogRows[]): Required<CatalogRows> {
  return {
    products: packs.flatMap((pack) => pack.products),
    rules: packs.flatMap((pack) => pack.rules),
    modes: packs.flatMap((pack) => pack.modes ?? []),
    feats: packs.flatMap((pack) => pack.feats ?? []),
  };
}

/** Returns the full id for a name. The name may leave out its pack if it is in `pack`, or in only one pack. */
export function resolveId(name: string, ids: Iterable<string>, pack?: string): string {
  const known = [...ids];
  const exact = known.find((id) => id === name || id === `${pack}/${name}`);
  if (exact) return exact;
  const [only, ...others] = known.filter((id) => id.endsWith(`/${name}`));
  if (only && others.length === 0) return only;
  if (only) throw new BoxmanError("AMBIGUOUS_ID", `"${name}" could be ${[only, ...others].join(" or ")}.`);
  const names = name.includes("/") ? known : known.map((id) => id.slice(id.indexOf("/") + 1));
  throw new BoxmanError("UNKNOWN_PRODUCT", `Nothing has the id "${name}".${didYouMean(name, names)}`);
}
