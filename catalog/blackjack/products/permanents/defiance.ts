import { defineProduct, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "defiance",
  name: "Defiance",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  icon: "sword-break",
  synergyTags: ["rule"],
  knobs: { bonus: percent(45) },
  text: "A win pays {bonus} of its stake on top for each house rule in force.",
  reads: ["houseRules"],
  settlement: (settled, { houseRules, knobs }) => payExtra(settled, knobs.bonus * houseRules),
});
