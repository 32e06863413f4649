import { addRounds, count, defineProduct, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "the-sprinter",
  name: "The Sprinter",
  game: "blackjack",
  kind: "core",
  rarity: "common",
  enabled: false,
  icon: "sprint",
  synergyTags: ["clock", "stake"],
  offered: { needs: ["target"] },
  knobs: { bonus: percent(70), fewer: count(4) },
  text: "A win pays {bonus} of its stake on top, but each stage has {fewer} fewer {fewer|round|rounds}.",
  settlement: (settled, { knobs }) => payExtra(settled, knobs.bonus),
  onStageStart: (_event, { knobs }) => [addRounds(-knobs.fewer)],
});
