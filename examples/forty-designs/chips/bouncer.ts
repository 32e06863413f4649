import { defineChip, dismissBoss } from "@boxman/sdk";

export default defineChip({
  id: "bouncer",
  name: "Bouncer",
  icon: "strong-man",
  side: "bettor",
  rarity: "uncommon",
  text: "Sell it to throw the boss out for the rest of the blind.",
  onLeave: ({ how }) => (how === "sold" ? [dismissBoss()] : []),
});
