import { defineProduct, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "hot-hand",
  name: "Hot Hand",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  icon: "burning-embers",
  synergyTags: ["streak"],
  knobs: { step: percent(45) },
  text: "A win pays {step} of its stake on top for each win since your last loss ({memory}).",
  memory: 0,
  settlement: (settled, { memory, knobs }) => payExtra(settled, knobs.step * memory),
  remember(streak, event) {
    if (event.type !== "settled") return streak;
    return { win: streak + 1, push: streak, loss: 0 }[event.settlement.result];
  },
});
