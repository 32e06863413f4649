import { addPayout, defineChip, onWins, percent, percentOf } from "@boxman/sdk";

export default defineChip({
  id: "crossed-irons",
  name: "Crossed Irons",
  side: "bettor",
  rarity: "uncommon",
  icon: "crossed-axes",
  enabled: false,
  synergyTags: ["field", "place"],
  needsBets: ["place"],
  knobs: { share: percent(40) },
  text: "A field bet also pays {share} of what you have placed on the 5, 6 and 8, up to its own stake.",
  reads: ["layout"],
  onPostResolve(events, { knobs, layout }) {
    const placed = (layout["place-5"] ?? 0) + (layout["place-6"] ?? 0) + (layout["place-8"] ?? 0);
    return onWins(events, ["field"], (win) => addPayout(win, Math.min(win.stake, percentOf(placed, knobs.share))));
  },
});
