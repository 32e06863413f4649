import { count, defineProduct, raiseLevel } from "@boxman/sdk";

export default defineProduct({
  id: "private-lesson",
  name: "Private Lesson",
  kind: "consumable",
  rarity: "uncommon",
  icon: "teacher",
  knobs: { levels: count(3, { min: 1 }) },
  text: "Raise a bet of your choice by {levels} {levels|level|levels}, even past the ante's cap.",
  targets: ["bet"],
  onUse: ({ knobs, targets }) => targets.map((bet) => raiseLevel(bet, knobs.levels)),
});
