import { defineProduct, silenceRule } from "@boxman/sdk";

export default defineProduct({
  id: "blackout",
  name: "Blackout",
  game: "blackjack",
  kind: "consumable",
  rarity: "uncommon",
  price: 30,
  icon: "light-bulb",
  synergyTags: ["silence", "rule"],
  text: "Silence every house rule for this round.",
  requires: ["houseRule"],
  onUse: () => [silenceRule()],
});
