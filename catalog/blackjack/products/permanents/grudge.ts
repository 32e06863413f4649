import { defineProduct, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "grudge",
  name: "Grudge",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  icon: "angry-eyes",
  synergyTags: ["streak", "bust"],
  knobs: { step: percent(40) },
  text: "A win pays {step} of its stake on top for each loss since your last win ({memory}).",
  memory: 0,
  settlement: (settled, { memory, knobs }) => payExtra(settled, knobs.step * memory),
  remember(losses, event) {
    if (event.type !== "settled") return losses;
    return { win: 0, push: losses, loss: losses + 1 }[event.settlement.result];
  },
});
