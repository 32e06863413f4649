import { defineProduct, giveBack, percent } from "@boxman/sdk";

export default defineProduct({
  id: "iron-vest",
  name: "Iron Vest",
  game: "blackjack",
  kind: "permanent",
  rarity: "legendary",
  icon: "chest-armor",
  synergyTags: ["bust"],
  knobs: { share: percent(55, { max: 100 }) },
  text: "Every losing hand gives back {share} of what is still lost.",
  settlement: (settled, { knobs }) => giveBack(settled, knobs.share),
});
