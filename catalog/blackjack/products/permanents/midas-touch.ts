import { defineProduct, payTimes, times } from "@boxman/sdk";

export default defineProduct({
  id: "midas-touch",
  name: "Midas Touch",
  game: "blackjack",
  kind: "permanent",
  rarity: "rare",
  icon: "crown-coin",
  synergyTags: ["payout"],
  knobs: { factor: times(1.6, { min: 1 }) },
  text: "A win pays {factor}.",
  settlement: (settled, { knobs }) => payTimes(settled, knobs.factor),
});
