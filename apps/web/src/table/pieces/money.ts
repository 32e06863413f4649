const whole = new Intl.NumberFormat("en");
const compact = new Intl.NumberFormat("en", {
  notation: "compact",
  maximumSignificantDigits: 3,
  roundingMode: "trunc",
});

/** Formats an amount in full, or in a short form such as "1.2M" once it reaches `shortFrom`. */
export function money(amount: number, shortFrom = Number.POSITIVE_INFINITY): string {
  return (Math.abs(amount) < shortFrom ? whole : compact).format(amount);
}

export function signedMoney(amount: number, shortFrom?: number): string {
  return `${amount < 0 ? "−" : "+"}${money(Math.abs(amount), shortFrom)}`;
}
