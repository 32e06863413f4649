import { chance, codeOf, defineProduct, type PlayingCard, payTimes, removeCards, times } from "@boxman/sdk";

/** A hook may draw only this many times. */
const MOST_DRAWS = 16;

const isGlass = ({ mark }: PlayingCard): boolean => mark === "glass";

export default defineProduct({
  id: "glass-cards",
  name: "Glass Cards",
  game: "blackjack",
  kind: "upgrade",
  rarity: "common",
  enabled: false,
  icon: "cracked-glass",
  synergyTags: ["shoe", "luck"],
  offered: false,
  knobs: { factor: times(2, { min: 1 }), odds: chance(25) },
  text: "A win pays {factor} for each glass card in the hand. Each then has a {odds} chance to break and leave the shoe.",
  settlement: (settled, { hand, knobs }) =>
    hand.cards.filter(isGlass).reduce((paid) => payTimes(paid, knobs.factor), settled),
  onSettled: ({ settlement, hand }, { rng, knobs }) =>
    settlement.result === "win"
      ? hand.cards
          .filter(isGlass)
          .slice(0, MOST_DRAWS)
          .filter(() => rng.chance(knobs.odds))
          .map((card) => removeCards(codeOf(card), 1))
      : [],
});
