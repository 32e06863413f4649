import { defineProduct, payTimes, times } from "@boxman/sdk";

export default defineProduct({
  id: "jeweller",
  name: "Jeweller",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  enabled: false,
  icon: "gem-pendant",
  synergyTags: ["shoe"],
  offered: { needs: ["markedCard"] },
  knobs: { factor: times(1.6, { min: 1 }) },
  text: "A win pays {factor} for each marked card in the hand.",
  settlement: (settled, { hand, knobs }) =>
    hand.cards.reduce((paid, { mark }) => (mark ? payTimes(paid, knobs.factor) : paid), settled),
});
