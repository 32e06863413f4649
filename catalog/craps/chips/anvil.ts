import { boost, defineChip, isHorn, isPair, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "anvil",
  name: "Anvil",
  side: "bettor",
  rarity: "rare",
  icon: "anvil",
  synergyTags: ["hardways"],
  knobs: { step: percent(12) },
  text: "Hardways pay {memory}% more. This grows by {step} with each 2-2, 3-3, 4-4 or 5-5 rolled, bet or not.",
  needsBets: ["hard"],
  memory: 0,
  remember: (bonus, event, { knobs }) =>
    event.type === "roll" && isPair(event.roll) && !isHorn(event.roll) ? bonus + knobs.step : bonus,
  onPostResolve: (events, { memory }) => onWins(events, ["hard"], (win) => boost(win, memory)),
});
