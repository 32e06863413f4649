import { ANY_BET, addPayout, defineChip, isAmong, onWins, percent, percentOf, stakesAtRoll } from "@boxman/sdk";

export default defineChip({
  id: "coat-tails",
  name: "Coat-Tails",
  side: "bettor",
  rarity: "uncommon",
  icon: "lab-coat",
  enabled: false,
  synergyTags: ["line"],
  needsBets: ["pass-odds"],
  knobs: { share: percent(80) },
  text: "Your bets off the pass line also pay {share} of their stake, counting no more of it than you have in pass odds.",
  reads: ["layout"],
  onPostResolve(events, { knobs, layout }) {
    const odds = stakesAtRoll(events, layout)["pass-odds"] ?? 0;
    return onWins(events, ANY_BET, (win) =>
      isAmong(win.betId, ["pass", "pass-odds"])
        ? win
        : addPayout(win, percentOf(Math.min(win.stake, odds), knobs.share)),
    );
  },
});
