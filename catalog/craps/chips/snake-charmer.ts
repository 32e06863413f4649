import { ANY_BET, defineChip, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "snake-charmer",
  name: "Snake Charmer",
  side: "bettor",
  rarity: "common",
  icon: "cobra",
  synergyTags: ["longshot"],
  knobs: { factor: times(2.5) },
  text: "Every bet that wins on 1-1 pays {factor}.",
  onPostResolve: (events, { knobs, roll }) =>
    roll.total === 2 ? onWins(events, ANY_BET, (win) => multiply(win, knobs.factor)) : events,
});
