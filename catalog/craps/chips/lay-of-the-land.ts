import { addShareOfStake, defineChip, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "lay-of-the-land",
  name: "Lay of the Land",
  side: "bettor",
  rarity: "rare",
  icon: "hills",
  synergyTags: ["dont"],
  knobs: { share: percent(700) },
  text: "Winning lays and don't odds also pay {share} of their stake.",
  needsBets: ["lay", "dont-pass-odds", "dont-come-odds"],
  onPostResolve: (events, { knobs }) =>
    onWins(events, ["lay", "dont-pass-odds", "dont-come-odds"], (win) => addShareOfStake(win, knobs.share)),
});
