import { boost, countBets, defineChip, LONG_SHOTS, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "bucket-list",
  name: "Bucket List",
  side: "bettor",
  rarity: "rare",
  icon: "checklist",
  synergyTags: ["longshot"],
  knobs: { step: percent(11) },
  text: "Long shots (hops, 2, 12 and bonus bets) pay {step} more for each different one that you have ever won.",
  needsBets: LONG_SHOTS,
  reads: ["wins"],
  onPostResolve: (events, { knobs, wins }) =>
    onWins(events, LONG_SHOTS, (win) => boost(win, knobs.step * countBets(wins, LONG_SHOTS))),
});
