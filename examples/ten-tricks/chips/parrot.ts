import { defineChip } from "@boxman/sdk";

export default defineChip({
  id: "parrot",
  name: "Parrot",
  side: "bettor",
  rarity: "rare",
  icon: "parrot-head",
  text: "Does whatever the chip on its right does.",
  copies: "right",
});
