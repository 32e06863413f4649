import { count, defineProduct, raiseLevel } from "@boxman/sdk";

export default defineProduct({
  id: "dealer-school",
  name: "Dealer School",
  kind: "consumable",
  rarity: "common",
  icon: "graduate-cap",
  synergyTags: ["line", "come", "dont"],
  knobs: { levels: count(2, { min: 1 }) },
  text: "Pass, come, don't pass and don't come each go up in level by {levels}.",
  onUse: ({ knobs }) => ["pass", "come", "dont-pass", "dont-come"].map((bet) => raiseLevel(bet, knobs.levels)),
});
