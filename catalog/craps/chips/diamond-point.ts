import { defineChip, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "diamond-point",
  name: "Diamond Point",
  side: "bettor",
  rarity: "uncommon",
  icon: "cut-diamond",
  synergyTags: ["hardways"],
  knobs: { factor: times(8) },
  text: "A hardway that makes the point pays {factor}.",
  needsBets: ["hard"],
  onPostResolve: (events, { knobs, point, roll }) =>
    roll.total === point ? onWins(events, ["hard"], (win) => multiply(win, knobs.factor)) : events,
});
