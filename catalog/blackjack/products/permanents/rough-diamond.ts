import { defineProduct, giveBack, percent } from "@boxman/sdk";

export default defineProduct({
  id: "rough-diamond",
  name: "Rough Diamond",
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  enabled: false,
  icon: "diamond-hard",
  synergyTags: ["suit", "bust"],
  knobs: { share: percent(35, { min: 0, max: 100 }) },
  text: "For each diamond in it, a losing hand gives back {share} of what is still lost.",
  settlement: (settled, { hand, knobs }) =>
    hand.cards.reduce((left, { suit }) => (suit === "diamonds" ? giveBack(left, knobs.share) : left), settled),
});
