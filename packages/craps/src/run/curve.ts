import { hundredths, MAX_MONEY } from "@boxman/engine";
import type { CrapsSettings } from "../table/rules.ts";

/**
 * Returns an amount after it has been multiplied some number of times. It is computed exactly, rounded down to the
 * profile's significant figures, and capped at `MAX_MONEY`.
 */
export function grown({ run: { figures } }: CrapsSettings, first: number, multiplier: number, steps: number): number {
  if (multiplier === 1 || steps <= 0) return first;
  const exact = (BigInt(first) * BigInt(hundredths(multiplier)) ** BigInt(steps)) / 100n ** BigInt(steps);
  const amount = Math.min(MAX_MONEY, Number(exact));
  const unit = figures === 0 ? 1 : 10 ** Math.max(0, String(amount).length - figures);
  return amount - (amount % unit);
}
