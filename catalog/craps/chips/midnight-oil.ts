import { boost, defineChip, LONG_SHOTS, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "midnight-oil",
  name: "Midnight Oil",
  side: "bettor",
  rarity: "common",
  icon: "old-lantern",
  synergyTags: ["longshot"],
  knobs: { step: percent(2) },
  text: "Long shots (hops, 2, 12 and bonus bets) pay {memory}% more. This grows by {step} with each roll, until a 12.",
  needsBets: LONG_SHOTS,
  memory: 0,
  remember: (bonus, event, { knobs }) =>
    event.type !== "roll" ? bonus : event.roll.total === 12 ? 0 : bonus + knobs.step,
  onPostResolve: (events, { memory }) => onWins(events, LONG_SHOTS, (win) => boost(win, memory)),
});
