import { defineProduct, payTimes, times } from "@boxman/sdk";

export default defineProduct({
  id: "silver-spoon",
  name: "Silver Spoon",
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  icon: "spoon",
  synergyTags: ["natural"],
  knobs: { factor: times(2.5, { min: 1 }) },
  text: "A natural pays {factor}.",
  settlement: (settled, { reason, knobs }) => (reason === "natural" ? payTimes(settled, knobs.factor) : settled),
});
