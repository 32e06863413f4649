import { defineChip, multiply, onWins, sevenedOut, times } from "@boxman/sdk";

const NAMED = ["eleven", "three", "two", "twelve", "any-craps", "any-7"] as const;

export default defineChip({
  id: "barker",
  name: "Barker",
  side: "bettor",
  rarity: "uncommon",
  icon: "public-speaker",
  enabled: false,
  synergyTags: ["props"],
  needsBets: ["proposition"],
  knobs: { factor: times(2.25) },
  text: "The proposition that it names (now {memory}) pays {factor}. The name is drawn again after each seven-out.",
  memory: "eleven" as (typeof NAMED)[number],
  remember: (named, event, { rng }) => (sevenedOut(event) ? rng.pick(NAMED) : named),
  onPostResolve: (events, { knobs, memory }) => onWins(events, [memory], (win) => multiply(win, knobs.factor)),
});
