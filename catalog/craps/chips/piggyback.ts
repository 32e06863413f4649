import { addShareOfStake, defineChip, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "piggyback",
  name: "Piggyback",
  side: "bettor",
  rarity: "common",
  icon: "pig",
  synergyTags: ["come"],
  knobs: { share: percent(500) },
  text: "Winning come odds also pay {share} of their stake.",
  needsBets: ["come-odds"],
  onPostResolve: (events, { knobs }) => onWins(events, ["come-odds"], (win) => addShareOfStake(win, knobs.share)),
});
