import { changeCards, defineProduct, giveProduct } from "@boxman/sdk";

export default defineProduct({
  id: "the-gilder",
  name: "The Gilder",
  game: "blackjack",
  kind: "core",
  rarity: "common",
  enabled: false,
  icon: "gold-stack",
  synergyTags: ["shoe"],
  text: "Every ace, king and queen in your shoe starts gold. Gold cards add to a win.",
  onArrive: () => [giveProduct("gold-cards"), ...["A", "K", "Q"].map((rank) => changeCards(rank, { mark: "gold" }))],
});
