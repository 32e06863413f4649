import { hundredths, MAX_MONEY } from "@boxman/engine";
import type { CrapsSettings } from "../table/rules.ts";

/** An amount is multiplied by `multiplier` at its first step, and by `rise` more than that at each step after. */
export interface Curve {
  readonly first: number;
  readonly multiplier: number;
  readonly rise?: number;
}

/**
 * Returns an amount after some steps. It is computed exactly, rounded down to the profile's significant figures, and
 * capped at `MAX_MONEY`.
 */
export function grown(
  { run: { figures } }: CrapsSettings,
  { first, multiplier, rise = 0 }: Curve,
  steps: number,
): number {
  if ((multiplier === 1 && rise === 0) || steps <= 0) return first;
  let exact = BigInt(first);
  for (let step = 0; step < steps; step++) exact *= BigInt(hundredths(multiplier) + step * hundredths(rise));
  const amount = Math.min(MAX_MONEY, Number(exact / 100n ** BigInt(steps)));
  const unit = figures === 0 ? 1 : 10 ** Math.max(0, String(amount).length - figures);
  return amount - (amount % unit);
}
