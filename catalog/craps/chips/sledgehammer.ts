import { addPayout, defineChip, money, onWins } from "@boxman/sdk";

export default defineChip({
  id: "sledgehammer",
  name: "Sledgehammer",
  side: "bettor",
  rarity: "common",
  icon: "flat-hammer",
  synergyTags: ["hardways"],
  knobs: { tip: money(350) },
  text: "Winning hardways pay {tip} more.",
  needsBets: ["hard"],
  onPostResolve: (events, { knobs }) => onWins(events, ["hard"], (win) => addPayout(win, knobs.tip)),
});
