import { Content } from "@boxman/engine";
import { kitOf } from "@boxman/lab";
import { columns } from "../reports/figures.ts";
import { type FormatOptions, print } from "../reports/print.ts";
import { catalogOf, HOST, type VariantOptions, variantOf } from "../variant.ts";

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

function rowsOf(game: string, { products, rules }: Content): Row[] {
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
  ];
}

export async function catalog(options: CatalogOptions): Promise<void> {
  const variant = await variantOf(options);
  const loaded = catalogOf(variant);
  const kits = options.game === undefined ? HOST.games : [kitOf(HOST, options.game)];
  const rows = kits.flatMap(({ game }) => rowsOf(game.id, new Content(game.id, loaded, variant.profile)));
  const asText = (all: readonly Row[]): string =>
    columns(all.map(({ id, kind, side, rarity, text }) => [id, side ? `${side} ${kind}` : kind, rarity ?? "", text]));
  await print(options, rows, asText, (all) => all);
}
