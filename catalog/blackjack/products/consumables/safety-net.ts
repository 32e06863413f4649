import { defineProduct, giveBack, percent } from "@boxman/sdk";

export default defineProduct({
  id: "safety-net",
  name: "Safety Net",
  game: "blackjack",
  kind: "consumable",
  rarity: "common",
  price: 35,
  icon: "fishing-net",
  synergyTags: ["cover", "bust"],
  knobs: { share: percent(70, { max: 100 }) },
  text: "Each hand that loses this round gives back {share} of what is still lost.",
  settlement: (settled, { knobs }) => giveBack(settled, knobs.share),
});
