import { count, defineChip, rollOf } from "@boxman/sdk";

export default defineChip({
  id: "clockwork",
  name: "Clockwork",
  side: "shooter",
  rarity: "rare",
  icon: "clockwork",
  synergyTags: ["line", "place"],
  knobs: { every: count(14, { min: 2 }) },
  text: "One in every {every} {every|roll|rolls} for a point makes it ({memory} since the last).",
  memory: 0,
  remember: (rolls, event, { knobs }) =>
    event.type === "roll" && event.point !== null ? (rolls + 1) % knobs.every : rolls,
  onPostRoll: (raw, { knobs, memory, point }) => (point !== null && memory === knobs.every - 1 ? rollOf(point) : raw),
});
