import { defineProduct, payTimes, times } from "@boxman/sdk";

export default defineProduct({
  id: "champagne",
  name: "Champagne",
  game: "blackjack",
  kind: "consumable",
  rarity: "uncommon",
  price: 60,
  icon: "champagne-cork",
  synergyTags: ["boost", "payout"],
  knobs: { factor: times(2, { min: 1 }) },
  text: "Wins pay {factor} this round.",
  settlement: (settled, { knobs }) => payTimes(settled, knobs.factor),
});
