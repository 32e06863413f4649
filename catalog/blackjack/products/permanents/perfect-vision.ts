import { defineProduct, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "perfect-vision",
  name: "Perfect Vision",
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  icon: "spectacles",
  synergyTags: ["court"],
  knobs: { bonus: percent(80) },
  text: "A win on exactly 20 pays {bonus} of its stake on top.",
  settlement: (settled, { hand, knobs }) => (hand.total === 20 ? payExtra(settled, knobs.bonus) : settled),
});
