import { BOX_NUMBERS, boost, defineChip, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "old-regular",
  name: "Old Regular",
  side: "bettor",
  rarity: "uncommon",
  icon: "beer-stein",
  synergyTags: ["come"],
  knobs: { step: percent(12) },
  text: "A come bet pays {step} more for each time that you have won it on that number, this time included.",
  needsBets: BOX_NUMBERS.map((number) => `come-${number}` as const),
  reads: ["wins"],
  onPostResolve: (events, { knobs, wins }) =>
    onWins(events, ["come"], (win) =>
      win.betId === "come" ? win : boost(win, knobs.step * ((wins[win.betId] ?? 0) + 1)),
    ),
});
