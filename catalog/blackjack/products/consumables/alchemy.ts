import { changeCards, defineProduct, type Rank } from "@boxman/sdk";

export default defineProduct({
  id: "alchemy",
  name: "Alchemy",
  game: "blackjack",
  kind: "consumable",
  rarity: "uncommon",
  enabled: false,
  icon: "cauldron",
  synergyTags: ["shoe", "court"],
  price: 70,
  usePhases: ["betting"],
  text: "Choose two ranks. Every card of the first turns into the second for good.",
  targets: ["rank", "rank"],
  onUse: ({ targets: [from, into] }) => [changeCards(from, { rank: into as Rank })],
});
