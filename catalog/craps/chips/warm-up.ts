import { count, defineChip, isSevenOut, rollsSincePoint, throwAgain } from "@boxman/sdk";

export default defineChip({
  id: "warm-up",
  name: "Warm-Up",
  side: "shooter",
  rarity: "uncommon",
  icon: "stopwatch",
  synergyTags: ["line", "come", "place"],
  knobs: { rolls: count(1, { min: 1, max: 10 }) },
  text: "A 7 is thrown again, once, in the first rolls after the point is set: {rolls} of them.",
  memory: 0,
  remember: rollsSincePoint,
  reads: ["faces"],
  onPostRoll: (raw, { knobs, memory, point, rng, faces }) =>
    isSevenOut(raw, point) && memory < knobs.rolls ? throwAgain(rng, faces) : raw,
});
