import { addShareOfStake, type BetId, defineChip, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "mirror-image",
  name: "Mirror Image",
  side: "bettor",
  rarity: "common",
  icon: "butterfly",
  enabled: false,
  synergyTags: ["place"],
  needsBets: ["place"],
  knobs: { share: percent(50) },
  text: "A place bet also pays {share} of its stake if you have at least as much placed on the opposite number: 4 and 10, 5 and 9, or 6 and 8.",
  reads: ["layout"],
  onPostResolve: (events, { knobs, layout, roll }) =>
    onWins(events, ["place"], (win) =>
      (layout[`place-${14 - roll.total}` as BetId] ?? 0) >= win.stake ? addShareOfStake(win, knobs.share) : win,
    ),
});
