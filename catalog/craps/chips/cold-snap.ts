import { boost, DONT_BETS, defineChip, madePoint, onWins, percent, sevenedOut } from "@boxman/sdk";

export default defineChip({
  id: "cold-snap",
  name: "Cold Snap",
  side: "bettor",
  rarity: "uncommon",
  icon: "snowflake-2",
  synergyTags: ["dont"],
  knobs: { step: percent(50) },
  text: "Don't-side bets pay {step} more for each seven-out since a point was last made (now {memory}).",
  memory: 0,
  remember: (streak, event) => (madePoint(event) ? 0 : streak + Number(sevenedOut(event))),
  onPostResolve: (events, { knobs, memory }) => onWins(events, DONT_BETS, (win) => boost(win, knobs.step * memory)),
});
