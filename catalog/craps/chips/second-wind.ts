import { chance, defineChip, isSevenOut, throwAgain } from "@boxman/sdk";

export default defineChip({
  id: "second-wind",
  name: "Second Wind",
  side: "shooter",
  rarity: "common",
  icon: "wind-slap",
  synergyTags: ["line", "come", "place"],
  knobs: { odds: chance(15) },
  text: "A seven-out has a {odds} chance of being thrown again.",
  reads: ["faces"],
  onPostRoll: (raw, { knobs, point, rng, faces }) =>
    isSevenOut(raw, point) && rng.chance(knobs.odds) ? throwAgain(rng, faces) : raw,
});
