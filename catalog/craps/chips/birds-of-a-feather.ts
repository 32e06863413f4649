import { ANY_BET, boost, defineChip, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "birds-of-a-feather",
  name: "Birds of a Feather",
  side: "bettor",
  rarity: "uncommon",
  icon: "swallow",
  synergyTags: ["collector"],
  knobs: { step: percent(15) },
  text: "Every win pays {step} more for each of your other permanents that carries their most common tag.",
  reads: ["neighbours"],
  onPostResolve(events, { knobs, neighbours }) {
    const tags = neighbours.others.flatMap(({ synergyTags }) => synergyTags);
    const flock = Math.max(0, ...tags.map((tag) => tags.filter((each) => each === tag).length));
    return onWins(events, ANY_BET, (win) => boost(win, knobs.step * flock));
  },
});
