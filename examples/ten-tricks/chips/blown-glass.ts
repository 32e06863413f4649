import { chance, defineChip, expire, multiply, times } from "@boxman/sdk";

export default defineChip({
  id: "blown-glass",
  name: "Blown Glass",
  side: "bettor",
  rarity: "uncommon",
  icon: "cracked-glass",
  knobs: { factor: times(2, { min: 1 }), odds: chance(15) },
  text: "Wins pay {factor}. It has a {odds} chance to break as each round ends.",
  remember: (memory, event, { knobs, rng }) =>
    event.type === "roundEnd" && rng.chance(knobs.odds) ? expire() : memory,
  onPostResolve: (events, { knobs }) => events.map((event) => multiply(event, knobs.factor)),
});
