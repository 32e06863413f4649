import { addShareOfStake, defineChip, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "big-red",
  name: "Big Red",
  side: "bettor",
  rarity: "common",
  icon: "bull",
  synergyTags: ["props"],
  knobs: { share: percent(2000, { max: 10_000 }) },
  text: "A winning any seven bet also pays {share} of its stake.",
  needsBets: ["any-7"],
  onPostResolve: (events, { knobs }) => onWins(events, ["any-7"], (win) => addShareOfStake(win, knobs.share)),
});
