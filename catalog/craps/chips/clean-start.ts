import { chance, defineChip, isCraps, rollOf } from "@boxman/sdk";

export default defineChip({
  id: "clean-start",
  name: "Clean Start",
  side: "shooter",
  rarity: "common",
  icon: "broom",
  synergyTags: ["line"],
  knobs: { odds: chance(75) },
  text: "Craps on the come-out has a {odds} chance of landing as a 7.",
  onPostRoll: (raw, { knobs, point, rng }) =>
    point === null && isCraps(raw) && rng.chance(knobs.odds) ? rollOf(7) : raw,
});
