import { count, defineProduct, raiseLevel } from "@boxman/sdk";

export default defineProduct({
  id: "whetstone",
  name: "Whetstone",
  kind: "consumable",
  rarity: "common",
  icon: "stone-block",
  synergyTags: ["hardways"],
  knobs: { levels: count(1, { min: 1 }) },
  text: "Every hardway goes up in level by {levels}.",
  needsBets: ["hard"],
  onUse: ({ knobs }) => [4, 6, 8, 10].map((number) => raiseLevel(`hard-${number}`, knobs.levels)),
});
