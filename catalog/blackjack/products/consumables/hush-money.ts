import { defineProduct, silenceRule } from "@boxman/sdk";

export default defineProduct({
  id: "hush-money",
  name: "Hush Money",
  game: "blackjack",
  kind: "consumable",
  rarity: "common",
  price: 15,
  icon: "silenced",
  synergyTags: ["silence", "rule"],
  text: "Silence a house rule for this round.",
  targets: ["rule"],
  onUse: ({ targets }) => [silenceRule(targets[0])],
});
