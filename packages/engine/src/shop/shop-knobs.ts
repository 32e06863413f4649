import type { Rarity } from "../catalog/kinds.ts";
import { count, flag, money, type NumberKnob, percent } from "../catalog/knobs.ts";
import type { Settings } from "../profile/settings.ts";

export const RARITY_WEIGHTS: Readonly<Record<Rarity, number>> = { common: 100, uncommon: 40, rare: 15, legendary: 5 };
export const RARITY_BASE_COST: Readonly<Record<Rarity, number>> = {
  common: 100,
  uncommon: 175,
  rare: 300,
  legendary: 500,
};
export const SYNERGY_MULTIPLIER = 3;

function byRarity(knob: (rarity: Rarity) => NumberKnob): Record<Rarity, NumberKnob> {
  return { common: knob("common"), uncommon: knob("uncommon"), rare: knob("rare"), legendary: knob("legendary") };
}

/** Every game's shop has these knobs. A game lists them, with any of its own, under `shop`. */
export const SHOP_KNOBS = {
  weight: byRarity((rarity) => count(RARITY_WEIGHTS[rarity], { max: 1000, label: `Offer weight: ${rarity}` })),
  cost: byRarity((rarity) => money(RARITY_BASE_COST[rarity], { min: 1, label: `Base price: ${rarity}` })),
  synergy: count(SYNERGY_MULTIPLIER, { min: 1, label: "Weight multiplier for a product that fits a build" }),
  resale: percent(50, { max: 100, label: "Share of the price paid that selling returns" }),
  checkNeeds: flag(false, "Leave out of the offers whatever could not work"),
};

export type ShopSettings = Settings<typeof SHOP_KNOBS>;
