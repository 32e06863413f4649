import { defineChip, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "under-the-puck",
  name: "Under the Puck",
  side: "bettor",
  rarity: "common",
  icon: "token",
  synergyTags: ["place"],
  knobs: { factor: times(3.5) },
  text: "A place bet on the point pays {factor}.",
  needsBets: ["place"],
  onPostResolve: (events, { knobs, point, roll }) =>
    roll.total === point ? onWins(events, ["place"], (win) => multiply(win, knobs.factor)) : events,
});
