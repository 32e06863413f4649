import { defineProduct, dismissBoss } from "@boxman/sdk";

export default defineProduct({
  id: "brown-envelope",
  name: "Brown Envelope",
  kind: "consumable",
  rarity: "uncommon",
  icon: "envelope",
  text: "Lift the boss's rule for the rest of this blind.",
  requires: ["boss"],
  onUse: () => [dismissBoss()],
});
