import { cardOf, changeCards, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "tracing-paper",
  name: "Tracing Paper",
  game: "blackjack",
  icon: "papers",
  art: "art/tracing-paper.svg",
  kind: "consumable",
  usePhases: ["betting"],
  text: "Choose two cards of the shoe. The first becomes a copy of the second for good.",
  targets: ["shoeCard", "shoeCard"],
  onUse({ targets }) {
    const { rank, suit, mark = null } = cardOf(targets[1]);
    return [changeCards(targets[0], { rank, suit, mark }, 1)];
  },
});
