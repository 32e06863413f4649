import { boost, DONT_BETS, defineChip, onWins, percent, winsOn } from "@boxman/sdk";

export default defineChip({
  id: "circling-vultures",
  name: "Circling Vultures",
  side: "bettor",
  rarity: "uncommon",
  icon: "vulture",
  synergyTags: ["dont"],
  knobs: { step: percent(15) },
  text: "Don't-side bets pay {step} more for each other one that wins on the same roll.",
  needsBets: ["lay", "dont-pass-odds", "dont-come-odds"],
  onPostResolve(events, { knobs }) {
    const others = winsOn(events, DONT_BETS).length - 1;
    return onWins(events, DONT_BETS, (win) => boost(win, knobs.step * others));
  },
});
