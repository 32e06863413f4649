import { formatKnob, hundredths, mulDiv } from "@boxman/engine";

/**
 * Returns a percentage of an amount, exact and rounded down.
 * @example percentOf(15, 50) === 7
 */
export function percentOf(amount: number, percent: number): number {
  return mulDiv(amount, percent, 100);
}

/**
 * Returns an amount times the value of a `times` knob, exact and rounded down.
 * @example timesOf(15, 1.5) === 22
 */
export function timesOf(amount: number, factor: number): number {
  return mulDiv(amount, hundredths(factor), 100);
}

/**
 * Writes a number as a card does, with commas between its thousands and at most two decimals.
 * @example status: ({ memory, knobs }) => `Now ×${formatNumber(1 + memory * knobs.step)}.`
 */
export function formatNumber(value: number): string {
  return formatKnob("count", value);
}
