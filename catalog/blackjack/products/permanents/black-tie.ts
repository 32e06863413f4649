import { asWin, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "black-tie",
  name: "Black Tie",
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  icon: "bow-tie",
  synergyTags: ["payout"],
  text: "Ties win.",
  settlement: (settled, { reason }) => (reason === "tie" ? asWin(settled) : settled),
});
