import { BOX_NUMBERS, boost, COME_BETS, countBets, defineChip, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "rope-ladder",
  name: "Rope Ladder",
  side: "bettor",
  rarity: "uncommon",
  icon: "ladder",
  synergyTags: ["come"],
  knobs: { step: percent(30) },
  text: "Come bets and their odds pay {step} more for each come bet that stands on a number after the roll.",
  needsBets: BOX_NUMBERS.map((number) => `come-${number}` as const),
  reads: ["layout"],
  onPostResolve: (events, { knobs, layout }) =>
    onWins(events, COME_BETS, (win) => boost(win, knobs.step * countBets(layout, ["come"]))),
});
