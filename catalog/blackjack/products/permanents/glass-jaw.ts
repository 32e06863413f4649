import { defineProduct, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "glass-jaw",
  name: "Glass Jaw",
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  icon: "broken-skull",
  synergyTags: ["bust"],
  knobs: { bonus: percent(50) },
  text: "A win by the dealer's bust pays {bonus} of its stake on top.",
  settlement: (settled, { reason, knobs }) => (reason === "dealer-bust" ? payExtra(settled, knobs.bonus) : settled),
});
