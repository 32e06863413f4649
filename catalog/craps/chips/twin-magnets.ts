import { chance, defineChip, harden, isEasyWay } from "@boxman/sdk";

export default defineChip({
  id: "twin-magnets",
  name: "Twin Magnets",
  side: "shooter",
  rarity: "common",
  icon: "magnet",
  synergyTags: ["hardways"],
  knobs: { odds: chance(8) },
  text: "An easy 4, 6, 8 or 10 has a {odds} chance of landing the hard way.",
  needsBets: ["hard", "hop"],
  onPostRoll: (raw, { knobs, rng }) => (isEasyWay(raw) && rng.chance(knobs.odds) ? harden(raw) : raw),
});
