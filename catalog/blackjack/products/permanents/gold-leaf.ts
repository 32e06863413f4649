import { defineProduct, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "gold-leaf",
  name: "Gold Leaf",
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  icon: "gold-bar",
  synergyTags: ["payout"],
  knobs: { bonus: percent(25) },
  text: "A win pays {bonus} of its stake on top.",
  settlement: (settled, { knobs }) => payExtra(settled, knobs.bonus),
});
