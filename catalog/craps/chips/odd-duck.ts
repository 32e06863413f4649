import { ANY_BET, boost, defineChip, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "odd-duck",
  name: "Odd Duck",
  side: "bettor",
  rarity: "common",
  icon: "duck",
  synergyTags: ["dice"],
  knobs: { bonus: percent(45) },
  text: "Bets that win on an odd total pay {bonus} more.",
  onPostResolve: (events, { knobs, roll }) =>
    roll.total % 2 === 1 ? onWins(events, ANY_BET, (win) => boost(win, knobs.bonus)) : events,
});
