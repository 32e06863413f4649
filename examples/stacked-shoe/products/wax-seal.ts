import { changeCards, defineProduct, giveProduct } from "@boxman/sdk";

export default defineProduct({
  id: "wax-seal",
  name: "Wax Seal",
  game: "blackjack",
  icon: "wax-seal",
  art: "art/wax-seal.svg",
  kind: "consumable",
  rarity: "uncommon",
  usePhases: ["betting"],
  text: "Choose a rank. Its cards are sealed for good, and you get the Signet Ring, which pays for them.",
  targets: ["rank"],
  onUse: ({ targets }) => [changeCards(targets[0], { mark: "sealed" }), giveProduct("signet-ring")],
});
