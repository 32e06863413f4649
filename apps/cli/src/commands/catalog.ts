import { type Catalog, Content } from "@boxman/engine";
import { kitOf } from "@boxman/lab";
import { columns } from "../reports/figures.ts";
import { type FormatOptions, print } from "../reports/print.ts";
import { catalogOf, gameOfMode, HOST, type VariantOptions, variantOf } from "../variant.ts";

export interface CatalogOptions extends VariantOptions, FormatOptions {
  readonly game?: string;
}

interface Row {
  readonly id: string;
  readonly game: string;
  readonly kind: string;
  readonly side: string | null;
  readonly rarity: string | null;
  readonly name: string;
  readonly text: string;
}

function rowsOf(game: string, { products, rules }: Content, { modes = [] }: Catalog): Row[] {
  return [
    ...Array.from(products.values(), ({ card }) => card).map(({ id, kind, side, rarity, name, text }) => ({
      id,
      game,
      kind,
      side,
      rarity,
      name,
      text,
    })),
    ...Array.from(rules.values(), ({ id, def, text }) => ({
      id,
      game,
      kind: "rule",
      side: null,
      rarity: null,
      name: def.name,
      text,
    })),
    ...modes
      .filter((mode) => mode.game === game)
      .map(({ id, name, text }) => ({ id, game, kind: "mode", side: null, rarity: null, name, text })),
  ];
}

export async function catalog(options: CatalogOptions): Promise<void> {
  const variant = await variantOf(options);
  const loaded = catalogOf(variant);
  // A mode's profile is for its own game alone.
  const only = options.game ?? gameOfMode(variant);
  const kits = only === undefined ? HOST.games : [kitOf(HOST, only)];
  const rows = kits.flatMap(({ game }) => rowsOf(game.id, new Content(game.id, loaded, variant.profile), loaded));
  const asText = (all: readonly Row[]): string =>
    columns(all.map(({ id, kind, side, rarity, text }) => [id, side ? `${side} ${kind}` : kind, rarity ?? "", text]));
  await print(options, rows, asText, (all) => all);
}
