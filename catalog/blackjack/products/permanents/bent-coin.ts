import { chance, defineProduct, payTimes, times } from "@boxman/sdk";

export default defineProduct({
  id: "bent-coin",
  name: "Bent Coin",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  icon: "coinflip",
  synergyTags: ["luck"],
  knobs: { odds: chance(20), factor: times(3, { min: 1 }) },
  text: "A win has a {odds} chance to pay {factor}.",
  settlement: (settled, { rng, knobs }) =>
    settled.result === "win" && rng.chance(knobs.odds) ? payTimes(settled, knobs.factor) : settled,
});
