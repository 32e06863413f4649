import { ANY_BET, chance, defineChip, expire, multiply, onWins, sevenedOut, times } from "@boxman/sdk";

export default defineChip({
  id: "glass-cheque",
  name: "Glass Cheque",
  side: "bettor",
  rarity: "uncommon",
  icon: "cracked-glass",
  synergyTags: ["luck"],
  knobs: { factor: times(1.75), odds: chance(6) },
  text: "Every win pays {factor}. It has a {odds} chance of shattering on each seven-out.",
  remember: (memory, event, { knobs, rng }) => (sevenedOut(event) && rng.chance(knobs.odds) ? expire() : memory),
  onPostResolve: (events, { knobs }) => onWins(events, ANY_BET, (win) => multiply(win, knobs.factor)),
});
