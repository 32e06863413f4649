import { defineProduct, swapCard } from "@boxman/sdk";

export default defineProduct({
  id: "palm",
  name: "Palm",
  game: "blackjack",
  kind: "consumable",
  rarity: "common",
  price: 30,
  icon: "palm",
  synergyTags: ["mend", "rescue"],
  text: "Swap a card of your hand for the top of the shoe.",
  usePhases: ["playing", "busted"],
  targets: ["card"],
  onUse: ({ targets }) => [swapCard(targets[0])],
});
