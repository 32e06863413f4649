import { changeCards, codeOf, defineProduct, giveProduct } from "@boxman/sdk";

export default defineProduct({
  id: "gold-rush",
  name: "Gold Rush",
  game: "blackjack",
  kind: "permanent",
  rarity: "rare",
  enabled: false,
  icon: "gold-nuggets",
  synergyTags: ["shoe"],
  text: "After a win, the first unmarked card of the hand turns gold for good. Gold cards add to a win.",
  onArrive: () => [giveProduct("gold-cards")],
  onSettled({ settlement, hand }) {
    const card = hand.cards.find(({ mark }) => !mark);
    return settlement.result === "win" && card ? [changeCards(codeOf(card), { mark: "gold" }, 1)] : [];
  },
});
