import { chance, defineProduct, expire, payTimes, times } from "@boxman/sdk";

export default defineProduct({
  id: "crystal-crown",
  name: "Crystal Crown",
  game: "blackjack",
  kind: "permanent",
  rarity: "legendary",
  icon: "crenel-crown",
  synergyTags: ["payout", "luck"],
  knobs: { factor: times(2.5, { min: 1 }), odds: chance(6) },
  text: "A win pays {factor}. After each round it has a {odds} chance to shatter.",
  settlement: (settled, { knobs }) => payTimes(settled, knobs.factor),
  remember: (memory, event, { rng, knobs }) =>
    event.type === "roundEnd" && rng.chance(knobs.odds) ? expire() : memory,
});
