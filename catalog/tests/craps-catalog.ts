import type { Catalog, ProductDef } from "@boxman/engine";
import { DEFAULT_REGISTRY } from "../src/index.ts";

export const CRAPS: Catalog = {
  products: DEFAULT_REGISTRY.products.filter(({ def }) => def.game === "craps"),
  rules: DEFAULT_REGISTRY.rules.filter(({ game }) => game === "craps"),
  ruleHandlers: DEFAULT_REGISTRY.ruleHandlers,
};

export const CRAPS_ROWS: readonly ProductDef[] = CRAPS.products.map(({ def }) => def);

export function chipsOn(side: string): ProductDef[] {
  return CRAPS_ROWS.filter((def) => def.kind === "permanent" && def.side === side);
}
