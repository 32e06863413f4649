import { ANY_BET, boost, defineChip, isPair, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "seeing-double",
  name: "Seeing Double",
  side: "bettor",
  rarity: "common",
  icon: "duality",
  synergyTags: ["dice", "hardways"],
  knobs: { bonus: percent(45) },
  text: "Bets that win on a pair pay {bonus} more.",
  onPostResolve: (events, { knobs, roll }) =>
    isPair(roll) ? onWins(events, ANY_BET, (win) => boost(win, knobs.bonus)) : events,
});
