import { defineProduct, replaceUpcard } from "@boxman/sdk";

export default defineProduct({
  id: "new-face",
  name: "New Face",
  game: "blackjack",
  kind: "consumable",
  rarity: "common",
  price: 20,
  icon: "card-draw",
  synergyTags: ["upcard"],
  text: "The dealer discards the up card and takes the top of the shoe.",
  usePhases: ["playing"],
  onUse: () => [replaceUpcard()],
});
