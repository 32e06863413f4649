import { changeCards, defineProduct, type Suit } from "@boxman/sdk";

export default defineProduct({
  id: "dye-pot",
  name: "Dye Pot",
  game: "blackjack",
  kind: "consumable",
  rarity: "common",
  enabled: false,
  icon: "paint-bucket",
  synergyTags: ["shoe", "suit"],
  price: 50,
  usePhases: ["betting"],
  text: "Choose two suits. Every card of the first turns into the second for good.",
  targets: ["suit", "suit"],
  onUse: ({ targets: [from, into] }) => [changeCards(from, { suit: into as Suit })],
});
