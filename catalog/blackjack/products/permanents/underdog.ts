import { defineProduct, payTimes, percent, percentOf, times } from "@boxman/sdk";

export default defineProduct({
  id: "underdog",
  name: "Underdog",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  enabled: false,
  icon: "sitting-dog",
  synergyTags: ["stake"],
  offered: { needs: ["target"] },
  knobs: { factor: times(1.7, { min: 1 }), share: percent(30, { min: 0, max: 100 }) },
  text: "A win pays {factor} if your bet left you less than {share} of the target in cash.",
  reads: ["bankroll", "target"],
  settlement: (settled, { bankroll, target, knobs }) =>
    bankroll < percentOf(target, knobs.share) ? payTimes(settled, knobs.factor) : settled,
});
