import { defineProduct, seeHole } from "@boxman/sdk";

export default defineProduct({
  id: "dealers-tell",
  name: "Dealer's Tell",
  game: "blackjack",
  kind: "consumable",
  rarity: "common",
  price: 15,
  icon: "eye-target",
  synergyTags: ["sight"],
  text: "See the dealer's hole card.",
  requires: ["unseenHoleCard"],
  usePhases: ["insurance", "playing"],
  onUse: () => [seeHole()],
});
