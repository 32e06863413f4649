import { defineChip, isCraps, throwAgain } from "@boxman/sdk";

export default defineChip({
  id: "clean-start",
  name: "Clean Start",
  side: "shooter",
  rarity: "common",
  icon: "broom",
  synergyTags: ["line"],
  text: "Craps on the come-out is thrown again, once.",
  onPostRoll: (raw, { point, rng }) => (point === null && isCraps(raw) ? throwAgain(rng) : raw),
});
