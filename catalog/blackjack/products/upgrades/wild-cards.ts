import { defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "wild-cards",
  name: "Wild Cards",
  game: "blackjack",
  kind: "upgrade",
  rarity: "common",
  enabled: false,
  icon: "card-joker",
  synergyTags: ["shoe", "total"],
  offered: false,
  text: "In your hand, a wild card counts as anything from 1 to 11.",
  cardValue: (values, { card }) => (card.mark === "wild" ? [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11] : values),
});
