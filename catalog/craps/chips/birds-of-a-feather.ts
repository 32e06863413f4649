import { ANY_BET, boost, defineChip, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "birds-of-a-feather",
  name: "Birds of a Feather",
  side: "bettor",
  rarity: "uncommon",
  icon: "swallow",
  synergyTags: ["collector"],
  knobs: { step: percent(20) },
  text: "Every win pays {step} more for each of your other permanents that shares a tag with the one to its left, that one included.",
  reads: ["neighbours"],
  onPostResolve(events, { knobs, neighbours: { left, others } }) {
    const flock = others.filter(({ synergyTags }) => synergyTags.some((tag) => left?.synergyTags.includes(tag)));
    return onWins(events, ANY_BET, (win) => boost(win, knobs.step * flock.length));
  },
});
