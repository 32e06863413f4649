import { boost, defineChip, justWon, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "green-thumb",
  name: "Green Thumb",
  side: "bettor",
  rarity: "rare",
  icon: "sprout",
  synergyTags: ["field"],
  knobs: { step: percent(3) },
  text: "Field bets pay {memory}% more. This grows by {step} with each field win, for good.",
  memory: 0,
  remember: (bonus, event, { knobs }) => bonus + knobs.step * justWon(event, ["field"]),
  onPostResolve: (events, { memory }) => onWins(events, ["field"], (win) => boost(win, memory)),
});
