import { addPayout, defineChip, money, onWins } from "@boxman/sdk";

export default defineChip({
  id: "front-line",
  name: "Front Line",
  side: "bettor",
  rarity: "common",
  icon: "vertical-banner",
  synergyTags: ["line"],
  knobs: { tip: money(200) },
  text: "Winning pass bets pay {tip} more.",
  onPostResolve: (events, { knobs }) => onWins(events, ["pass"], (win) => addPayout(win, knobs.tip)),
});
