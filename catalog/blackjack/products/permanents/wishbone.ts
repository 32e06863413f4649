import { defineProduct, times } from "@boxman/sdk";

export default defineProduct({
  id: "wishbone",
  name: "Wishbone",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  icon: "clover",
  synergyTags: ["luck"],
  knobs: { luck: times(2, { min: 1 }) },
  text: "Your products' chances are {luck}.",
  luck: "luck",
});
