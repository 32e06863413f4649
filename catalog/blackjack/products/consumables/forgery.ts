import { defineProduct, spadeOf, stackShoe, swapCard } from "@boxman/sdk";

export default defineProduct({
  id: "forgery",
  name: "Forgery",
  game: "blackjack",
  kind: "consumable",
  rarity: "rare",
  price: 90,
  icon: "quill-ink",
  synergyTags: ["mend", "rescue"],
  text: "Turn a card of your hand into any rank.",
  usePhases: ["playing", "busted"],
  targets: ["card", "rank"],
  onUse: ({ targets: [card, rank] }) => [stackShoe(spadeOf(rank)), swapCard(card)],
});
