import { BOX_NUMBERS, count, defineProduct, raiseLevel } from "@boxman/sdk";

export default defineProduct({
  id: "survey-map",
  name: "Survey Map",
  kind: "consumable",
  rarity: "common",
  icon: "treasure-map",
  synergyTags: ["place"],
  knobs: { levels: count(1, { min: 1 }) },
  text: "Every place bet goes up in level by {levels}.",
  needsBets: ["place"],
  onUse: ({ knobs }) => BOX_NUMBERS.map((number) => raiseLevel(`place-${number}`, knobs.levels)),
});
