import { mulDiv } from "@boxman/engine";

/** Returns the price of raising a bet from `level` to the next. It accepts either the ante's terms or the run's view. */
export function levelPrice({ levelCost }: { readonly levelCost: number }, level: number): number {
  return mulDiv(levelCost, level, 1);
}
