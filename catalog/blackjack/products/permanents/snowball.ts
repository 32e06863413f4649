import { defineProduct, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "snowball",
  name: "Snowball",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  icon: "snowman",
  synergyTags: ["streak"],
  knobs: { step: percent(6) },
  text: "A win pays {step} of its stake on top for each hand won since you got this ({memory}).",
  memory: 0,
  settlement: (settled, { memory, knobs }) => payExtra(settled, knobs.step * memory),
  remember: (wins, event) => (event.type === "settled" && event.settlement.result === "win" ? wins + 1 : wins),
});
