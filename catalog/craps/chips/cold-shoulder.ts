import { chance, defineChip, rollOf } from "@boxman/sdk";

export default defineChip({
  id: "cold-shoulder",
  name: "Cold Shoulder",
  side: "shooter",
  rarity: "common",
  icon: "frozen-body",
  synergyTags: ["dont"],
  knobs: { odds: chance(40) },
  text: "A roll that would make the point has a {odds} chance of landing as a 3.",
  onPostRoll: (raw, { knobs, point, rng }) => (raw.total === point && rng.chance(knobs.odds) ? rollOf(3) : raw),
});
