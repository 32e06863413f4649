import { defineProduct, giveBack, percent } from "@boxman/sdk";

export default defineProduct({
  id: "steel-cards",
  name: "Steel Cards",
  game: "blackjack",
  kind: "upgrade",
  rarity: "common",
  enabled: false,
  icon: "anvil",
  synergyTags: ["shoe"],
  offered: false,
  knobs: { share: percent(50, { min: 0, max: 100 }) },
  text: "For each steel card in it, a losing hand gives back {share} of what is still lost.",
  settlement: (settled, { hand, knobs }) =>
    hand.cards.reduce((left, { mark }) => (mark === "steel" ? giveBack(left, knobs.share) : left), settled),
});
