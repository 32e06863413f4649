/** No balance, stake or payout can be larger than this. */
export const MAX_MONEY = 1_000_000_000_000_000;

/**
 * Returns `amount × numerator / denominator` for whole numbers, computed exactly, rounded down and capped at
 * `MAX_MONEY`.
 */
export function mulDiv(amount: number, numerator: number, denominator: number): number {
  const product = amount * numerator;
  if (product <= MAX_MONEY) return Math.floor(product / denominator);
  return Math.min(MAX_MONEY, Number((BigInt(amount) * BigInt(numerator)) / BigInt(denominator)));
}

export function isMoney(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) <= MAX_MONEY;
}

/**
 * Writes a number with commas between its thousands. It avoids `Intl`, which is slower and is missing from the sandbox.
 */
export function formatMoney(amount: number): string {
  if (amount < 1000 && amount > -1000) return String(amount);
  if (!Number.isSafeInteger(amount)) return String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
  const last = Math.abs(amount % 1000);
  return `${formatMoney(Math.trunc(amount / 1000))},${last < 100 ? (last < 10 ? "00" : "0") : ""}${last}`;
}
