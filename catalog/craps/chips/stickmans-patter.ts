import { boost, defineChip, lossesOn, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "stickmans-patter",
  name: "Stickman's Patter",
  side: "bettor",
  rarity: "uncommon",
  icon: "megaphone",
  synergyTags: ["props"],
  knobs: { step: percent(18) },
  text: "Propositions pay {step} more for each one of yours that loses on the same roll.",
  needsBets: ["proposition"],
  onPostResolve(events, { knobs }) {
    const losers = lossesOn(events, ["proposition"]).length;
    return onWins(events, ["proposition"], (win) => boost(win, knobs.step * losers));
  },
});
