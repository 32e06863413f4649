import { count, defineProduct, raiseLevel } from "@boxman/sdk";

export default defineProduct({
  id: "fortune-cookie",
  name: "Fortune Cookie",
  kind: "consumable",
  rarity: "common",
  icon: "cookie",
  synergyTags: ["props", "longshot"],
  knobs: { levels: count(3, { min: 1 }) },
  text: "One of the 2, the 3, the 11 and the 12, at random, goes up {levels} {levels|level|levels}.",
  needsBets: ["proposition"],
  onUse: ({ knobs, rng }) => [raiseLevel(rng.pick(["two", "three", "eleven", "twelve"]), knobs.levels)],
});
