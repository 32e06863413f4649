import { defineProduct, payTimes, times } from "@boxman/sdk";

export default defineProduct({
  id: "leverage",
  name: "Leverage",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  icon: "lever",
  synergyTags: ["bank"],
  knobs: { factor: times(1.5, { min: 1 }) },
  text: "While you owe on a loan, a win pays {factor}.",
  reads: ["positions"],
  settlement: (settled, { positions, knobs }) => (positions.owed > 0 ? payTimes(settled, knobs.factor) : settled),
});
