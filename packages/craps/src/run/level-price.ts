import { mulDiv } from "@boxman/engine";

/** What it costs to raise a bet from its present level. `levelCost` is the knob of that name, which a run's view has too. */
export function levelPrice({ levelCost }: { readonly levelCost: number }, level: number): number {
  return mulDiv(levelCost, level, 1);
}
