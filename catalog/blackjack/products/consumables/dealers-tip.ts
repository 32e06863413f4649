import { defineProduct, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "dealers-tip",
  name: "Dealer's Tip",
  game: "blackjack",
  kind: "consumable",
  rarity: "common",
  price: 35,
  icon: "receive-money",
  synergyTags: ["boost", "payout"],
  knobs: { bonus: percent(75) },
  text: "This round a win pays {bonus} of its stake on top.",
  settlement: (settled, { knobs }) => payExtra(settled, knobs.bonus),
});
