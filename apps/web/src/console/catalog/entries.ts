import type { Fields } from "@boxman/server/editing";
import { isProduct, type Row, rarityOf, splitPack, textOf } from "../workspace/values.ts";
import type { Catalog } from "../workspace/workspace.ts";

export const FACETS = ["game", "pack", "kind", "side", "rarity", "tag"] as const;

/** A row of the catalog, as it is listed and searched. */
export interface Entry {
  readonly row: Row;
  readonly text: string;
  /** The text that a search is matched against, in lower case. */
  readonly words: string;
  readonly facets: Readonly<Record<(typeof FACETS)[number], readonly string[]>>;
}

/** Returns an entry for every product and rule, sorted by name. */
export function entriesOf(catalog: Catalog, fields: Fields, profile: string): Entry[] {
  return Array.from(catalog.rows.values(), (row): Entry => {
    const text = textOf(row, fields, profile);
    const own = isProduct(row)
      ? {
          kind: [row.kind],
          side: row.side ? [row.side] : [],
          rarity: [rarityOf(row, fields, profile)],
          tag: row.synergyTags,
        }
      : { kind: ["rule"], side: row.side ? [row.side] : [], rarity: [], tag: [] };
    const words = `${row.id} ${row.name} ${text} ${own.tag.join(" ")}`.toLowerCase();
    return { row, text, words, facets: { ...own, game: [row.game], pack: [splitPack(row.id)[0]] } };
  }).sort((a, b) => a.row.name.localeCompare(b.row.name));
}
