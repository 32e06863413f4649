import { defineProduct, payTimes, times } from "@boxman/sdk";

export default defineProduct({
  id: "lucky-sevens",
  name: "Lucky Sevens",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  enabled: false,
  icon: "card-7-diamonds",
  synergyTags: ["shoe", "luck"],
  knobs: { factor: times(2.5, { min: 1 }) },
  text: "A win pays {factor} for each 7 in the hand.",
  settlement: (settled, { hand, knobs }) =>
    hand.cards.reduce((paid, { rank }) => (rank === "7" ? payTimes(paid, knobs.factor) : paid), settled),
});
