import { boost, defineChip, justWon, onWins, percent, sevenedOut } from "@boxman/sdk";

export default defineChip({
  id: "press-gang",
  name: "Press Gang",
  side: "bettor",
  rarity: "uncommon",
  icon: "hand-truck",
  synergyTags: ["place"],
  knobs: { step: percent(10) },
  text: "Place bets pay {step} more for each one that has won since the last seven-out (now {memory}).",
  needsBets: ["place"],
  memory: 0,
  remember: (hits, event) => (sevenedOut(event) ? 0 : hits + justWon(event, ["place"])),
  onPostResolve: (events, { knobs, memory }) => onWins(events, ["place"], (win) => boost(win, knobs.step * memory)),
});
