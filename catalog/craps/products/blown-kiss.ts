import { chance, defineProduct, isSevenOut, throwAgain } from "@boxman/sdk";

export default defineProduct({
  id: "blown-kiss",
  name: "Blown Kiss",
  kind: "consumable",
  side: "shooter",
  rarity: "uncommon",
  icon: "lips",
  knobs: { odds: chance(60) },
  text: "Until this round ends, a seven-out has a {odds} chance of being thrown again.",
  reads: ["faces"],
  onPostRoll: (raw, { knobs, point, rng, faces }) =>
    isSevenOut(raw, point) && rng.chance(knobs.odds) ? throwAgain(rng, faces) : raw,
});
