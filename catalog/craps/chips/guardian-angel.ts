import { count, defineChip, isSevenOut, nudge, rollsThisBlind } from "@boxman/sdk";

export default defineChip({
  id: "guardian-angel",
  name: "Guardian Angel",
  side: "shooter",
  rarity: "rare",
  icon: "angel-wings",
  synergyTags: ["line", "come", "place", "field"],
  knobs: { rolls: count(5, { min: 1 }) },
  text: "In the first {rolls} {rolls|roll|rolls} of a blind, a seven-out is tipped up to an 8 ({memory} thrown).",
  memory: 0,
  remember: rollsThisBlind,
  onPostRoll: (raw, { knobs, memory, point }) => (isSevenOut(raw, point) && memory < knobs.rolls ? nudge(raw, 1) : raw),
});
