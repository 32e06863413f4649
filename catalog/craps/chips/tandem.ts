import { addPayout, defineChip, onWins, percent, percentOf, winsOn } from "@boxman/sdk";

export default defineChip({
  id: "tandem",
  name: "Tandem",
  side: "bettor",
  rarity: "rare",
  icon: "cycling",
  synergyTags: ["line"],
  knobs: { share: percent(50) },
  text: "Winning pass odds also pay {share} of the pass bet's win for each time that they cover its stake.",
  needsBets: ["pass-odds"],
  onPostResolve(events, { knobs }) {
    const [pass] = winsOn(events, ["pass"]);
    if (!pass) return events;
    const each = percentOf(pass.payout, knobs.share);
    return onWins(events, ["pass-odds"], (odds) => addPayout(odds, each * Math.floor(odds.stake / pass.stake)));
  },
});
