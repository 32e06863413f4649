import { boost, DONT_BETS, defineChip, justLost, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "grudge",
  name: "Grudge",
  side: "bettor",
  rarity: "uncommon",
  icon: "angry-eyes",
  synergyTags: ["dont"],
  knobs: { step: percent(8) },
  text: "Don't-side bets pay {memory}% more. This grows by {step} with each one that loses, until the blind is cleared.",
  memory: 0,
  remember: (bonus, event, { knobs }) =>
    event.type === "blindClear" ? 0 : bonus + knobs.step * justLost(event, DONT_BETS),
  onPostResolve: (events, { memory }) => onWins(events, DONT_BETS, (win) => boost(win, memory)),
});
