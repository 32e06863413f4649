import { addPayout, defineChip, money, onWins } from "@boxman/sdk";

export default defineChip({
  id: "pieces-of-eight",
  name: "Pieces of Eight",
  side: "bettor",
  rarity: "common",
  icon: "two-coins",
  synergyTags: ["place"],
  knobs: { tip: money(250) },
  text: "Winning place bets on the 8 pay {tip} more.",
  needsBets: ["place-8"],
  onPostResolve: (events, { knobs }) => onWins(events, ["place-8"], (win) => addPayout(win, knobs.tip)),
});
