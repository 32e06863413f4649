import { boost, defineChip, isPair, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "hopscotch",
  name: "Hopscotch",
  side: "bettor",
  rarity: "common",
  icon: "jump-across",
  synergyTags: ["longshot"],
  knobs: { bonus: percent(50) },
  text: "Hops on a pair pay {bonus} more.",
  needsBets: ["hop"],
  onPostResolve: (events, { knobs, roll }) =>
    isPair(roll) ? onWins(events, ["hop"], (win) => boost(win, knobs.bonus)) : events,
});
