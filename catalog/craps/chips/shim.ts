import { chance, defineChip, nudge, setMemory } from "@boxman/sdk";

const TILTS = ["high", "low"] as const;

export default defineChip({
  id: "shim",
  name: "Shim",
  side: "shooter",
  rarity: "uncommon",
  icon: "unbalanced",
  enabled: false,
  synergyTags: ["dice", "field", "place"],
  knobs: { odds: chance(12) },
  text: "Tilt the table high or low (now {memory}): each roll has a {odds} chance of being tipped one pip that way.",
  memory: "level" as (typeof TILTS)[number] | "level",
  tableActions: (actions, { memory }) => [
    ...actions,
    ...TILTS.filter((tilt) => tilt !== memory).map((tilt) => ({
      id: `shim-${tilt}`,
      label: `Tilt ${tilt}`,
      cost: 0,
      commands: [setMemory(tilt)],
    })),
  ],
  onPostRoll: (raw, { knobs, memory, rng }) =>
    memory !== "level" && rng.chance(knobs.odds) ? nudge(raw, memory === "high" ? 1 : -1) : raw,
});
