import { asWin, count, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "photo-finish",
  name: "Photo Finish",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  enabled: false,
  icon: "checkered-flag",
  synergyTags: ["total"],
  knobs: { gap: count(1, { min: 1, max: 10 }) },
  text: "A hand that is beaten by no more than {gap} {gap|point|points} wins instead.",
  settlement: (settled, { reason, hand, dealer, knobs }) =>
    reason === "lower" && dealer.total - hand.total <= knobs.gap ? asWin(settled) : settled,
});
