// Judges in both games weigh these things alike. The numbers are rules of thumb about shops, not about any product.

/** This is what a shop asks of one player, where 1 is what it asks of a player with no products. */
export interface ShopTerms {
  readonly prices: number;
  readonly rerollPrice: number;
  readonly offers: number;
}

const LEAST_TERM = 0.1;
/** Each slot is expected to hold a product that multiplies the winnings by this much. */
const SLOT = 1.25;
const ITEM_SLOT = 1.02;

/** Returns how many times as much a player can expect to win in later stages, thanks to the terms of their shop. */
export function shopPower({ prices, rerollPrice, offers }: ShopTerms): number {
  const floored = (term: number): number => Math.max(LEAST_TERM, term);
  return floored(offers) ** 0.3 / (floored(prices) ** 0.35 * floored(rerollPrice) ** 0.06);
}

/** Returns the same for some more slots for permanents, and for consumables. */
export function roomPower(slots: number, itemSlots: number): number {
  return SLOT ** slots * ITEM_SLOT ** itemSlots;
}

/** Returns the logarithm of the chance of reaching a goal, for a player who can expect `margin` times what it takes. */
export function logChance(margin: number, risk = 1): number {
  return Math.log1p(-risk / (1 + margin * margin * Math.sqrt(margin)) + Number.EPSILON);
}
