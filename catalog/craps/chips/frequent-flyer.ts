import { addPayout, BOX_NUMBERS, defineChip, money, onWins } from "@boxman/sdk";

export default defineChip({
  id: "frequent-flyer",
  name: "Frequent Flyer",
  side: "bettor",
  rarity: "common",
  icon: "airplane-departure",
  synergyTags: ["come"],
  knobs: { tip: money(150) },
  text: "Come bets that win on their number pay {tip} more.",
  needsBets: BOX_NUMBERS.map((number) => `come-${number}` as const),
  onPostResolve: (events, { knobs }) =>
    onWins(events, ["come"], (win) => (win.betId === "come" ? win : addPayout(win, knobs.tip))),
});
