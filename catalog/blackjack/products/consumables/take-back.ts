import { defineProduct, undoDraw } from "@boxman/sdk";

export default defineProduct({
  id: "take-back",
  name: "Take-Back",
  game: "blackjack",
  kind: "consumable",
  rarity: "common",
  price: 25,
  icon: "return-arrow",
  synergyTags: ["rescue"],
  text: "Discard a card that you drew, even the one that bust you.",
  usePhases: ["playing", "busted"],
  targets: ["draw"],
  onUse: ({ targets }) => [undoDraw(targets[0])],
});
