import { defineChip, justWon, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "broken-record",
  name: "Broken Record",
  side: "bettor",
  rarity: "uncommon",
  icon: "compact-disc",
  synergyTags: ["place"],
  knobs: { factor: times(4) },
  text: "A place bet pays {factor} if its number was the last of yours to win (now {memory}).",
  needsBets: ["place"],
  memory: null as number | null,
  remember: (last, event) => (event.type === "settled" && justWon(event, ["place"]) > 0 ? event.roll.total : last),
  onPostResolve: (events, { knobs, memory, roll }) =>
    roll.total === memory ? onWins(events, ["place"], (win) => multiply(win, knobs.factor)) : events,
});
