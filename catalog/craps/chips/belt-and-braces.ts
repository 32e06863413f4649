import { addPayout, defineChip, onWins, percent, percentOf, winsOn } from "@boxman/sdk";

export default defineChip({
  id: "belt-and-braces",
  name: "Belt and Braces",
  side: "bettor",
  rarity: "common",
  icon: "belt-buckles",
  enabled: false,
  synergyTags: ["line", "place"],
  needsBets: ["place"],
  knobs: { share: percent(150) },
  text: "A pass bet that makes its point also pays {share} of the stake of a place bet that wins with it.",
  onPostResolve(events, { knobs, point }) {
    const [placed] = winsOn(events, ["place"]);
    if (!placed || point === null) return events;
    return onWins(events, ["pass"], (win) => addPayout(win, percentOf(placed.stake, knobs.share)));
  },
});
