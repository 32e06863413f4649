import { defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "looking-glass",
  name: "Looking Glass",
  game: "blackjack",
  kind: "permanent",
  rarity: "rare",
  icon: "mirror-mirror",
  synergyTags: ["payout"],
  text: "Does what the permanent on its right does.",
  copies: "right",
});
