import { chip, chipPath, ship } from "../../packages/server/test/designing.ts";
import type { Visitor } from "../../packages/server/test/visitor.ts";
import { fillerPacks } from "./filler-packs.ts";

/** `data` is the scale of the grown data. The rest is added to the built-in catalog. */
export const USUAL = { data: 0.01, packs: 1, ownChips: 10 };
export const LARGE = { data: 1, packs: 40, ownChips: 100 };
const CHIPS_PER_PACK = 50;

export async function growCatalog(admin: Visitor, { packs, ownChips }: typeof USUAL): Promise<void> {
  const own = Array.from({ length: ownChips }, (_, index) => [chipPath(`own-${index}`), chip(`own-${index}`)]);
  await ship(admin.api, { ...(await fillerPacks(admin, packs, CHIPS_PER_PACK)), ...Object.fromEntries(own) });
}
