import { defineProduct, swapCard } from "@boxman/sdk";

export default defineProduct({
  id: "sleight-of-hand",
  name: "Sleight of Hand",
  game: "blackjack",
  kind: "consumable",
  rarity: "uncommon",
  price: 45,
  icon: "hand",
  synergyTags: ["mend"],
  text: "Trade a card of your hand for the dealer's up card.",
  usePhases: ["playing", "busted"],
  targets: ["card"],
  onUse: ({ targets }) => [swapCard(targets[0], "upcard")],
});
