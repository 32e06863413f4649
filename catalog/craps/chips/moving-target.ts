import { BOX_NUMBERS, defineChip, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "moving-target",
  name: "Moving Target",
  side: "bettor",
  rarity: "uncommon",
  icon: "archery-target",
  synergyTags: ["place"],
  knobs: { factor: times(3.5) },
  text: "A place bet on the {memory} pays {factor}. The number is drawn again after each round.",
  needsBets: ["place"],
  memory: 6,
  remember: (number, event, { rng }) => (event.type === "roundEnd" ? rng.pick(BOX_NUMBERS) : number),
  onPostResolve: (events, { knobs, memory, roll }) =>
    roll.total === memory ? onWins(events, ["place"], (win) => multiply(win, knobs.factor)) : events,
});
