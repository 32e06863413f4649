import { ANY_BET, boost, defineChip, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "keystone",
  name: "Keystone",
  side: "bettor",
  rarity: "uncommon",
  icon: "stone-bridge",
  enabled: false,
  synergyTags: ["collector"],
  knobs: { bonus: percent(20) },
  text: "Every win pays {bonus} more while this sits between two permanents of the same rarity.",
  reads: ["neighbours"],
  onPostResolve: (events, { knobs, neighbours: { left, right } }) =>
    left && left.rarity === right?.rarity ? onWins(events, ANY_BET, (win) => boost(win, knobs.bonus)) : events,
});
