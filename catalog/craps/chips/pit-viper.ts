import { ANY_BET, boost, defineChip, destroy, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "pit-viper",
  name: "Pit Viper",
  side: "bettor",
  rarity: "rare",
  icon: "snake-bite",
  synergyTags: ["collector"],
  offered: { needs: ["laterBlind"] },
  knobs: { step: percent(45) },
  text: "When an ante starts, it eats the permanent to its right. Every win pays {step} more, and as much again for each meal ({memory}).",
  reads: ["neighbours"],
  memory: 0,
  remember: (meals, event, { neighbours }) =>
    event.type === "blindStart" && neighbours.right ? destroy("right", meals + 1) : meals,
  onPostResolve: (events, { knobs, memory }) => onWins(events, ANY_BET, (win) => boost(win, knobs.step * (memory + 1))),
});
