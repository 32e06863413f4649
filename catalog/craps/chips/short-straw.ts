import { chance, defineChip, roll, setMemory } from "@boxman/sdk";

export default defineChip({
  id: "short-straw",
  name: "Short Straw",
  side: "shooter",
  rarity: "uncommon",
  icon: "broken-bone",
  enabled: false,
  synergyTags: ["dont", "props"],
  knobs: { odds: chance(25) },
  text: "Once an ante, during a point, press Draw Straws: the next roll has a {odds} chance of landing on a 7 (now {memory}).",
  memory: "ready" as "ready" | "drawn" | "spent",
  tableActions: (actions, { memory, phase }) =>
    memory === "ready" && phase === "point"
      ? [...actions, { id: "short-straw", label: "Draw Straws", cost: 0, commands: [setMemory("drawn")] }]
      : actions,
  remember(straw, event) {
    if (event.type === "blindStart") return "ready";
    return event.type === "roll" && straw === "drawn" ? "spent" : straw;
  },
  onPostRoll: (raw, { knobs, memory, rng }) =>
    memory === "drawn" && rng.chance(knobs.odds) ? roll(raw.dice[0], 7 - raw.dice[0]) : raw,
});
