import { formatKnob, hundredths, MAX_MONEY, mulDiv } from "@boxman/engine";

/**
 * Returns a percentage of an amount, rounded down. It is exact for whole numbers.
 * @example percentOf(15, 50) === 7
 */
export function percentOf(amount: number, percent: number): number {
  const product = amount * percent;
  // Only whole numbers can be multiplied exactly once their product is this large.
  if (product > MAX_MONEY && Number.isInteger(amount) && Number.isInteger(percent)) return mulDiv(amount, percent, 100);
  return product > 100 * MAX_MONEY ? MAX_MONEY : Math.floor(product / 100);
}

/**
 * Returns an amount times the value of a `times` knob, exact and rounded down.
 * @example timesOf(15, 1.5) === 22
 */
export function timesOf(amount: number, factor: number): number {
  return percentOf(amount, hundredths(factor));
}

/**
 * Writes a number as a card does, with commas between its thousands and at most two decimals.
 * @example status: ({ memory, knobs }) => `Now ×${formatNumber(1 + memory * knobs.step)}.`
 */
export function formatNumber(value: number): string {
  return formatKnob("count", value);
}
