import { defineChip, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "early-shift",
  name: "Early Shift",
  side: "bettor",
  rarity: "rare",
  icon: "sunrise",
  synergyTags: ["hardways"],
  knobs: { factor: times(4) },
  text: "Hardways that win on the come-out pay {factor}. They must be called on.",
  needsBets: ["hard"],
  onPostResolve: (events, { knobs, point }) =>
    point === null ? onWins(events, ["hard"], (win) => multiply(win, knobs.factor)) : events,
});
