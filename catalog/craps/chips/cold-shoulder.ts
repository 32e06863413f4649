import { chance, defineChip, throwAgain } from "@boxman/sdk";

export default defineChip({
  id: "cold-shoulder",
  name: "Cold Shoulder",
  side: "shooter",
  rarity: "common",
  icon: "frozen-body",
  synergyTags: ["dont"],
  knobs: { odds: chance(40) },
  text: "A roll that makes the point has a {odds} chance of being thrown again.",
  onPostRoll: (raw, { knobs, point, rng }) => (raw.total === point && rng.chance(knobs.odds) ? throwAgain(rng) : raw),
});
