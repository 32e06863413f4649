import { ANY_BET, count, defineChip, justWon, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "metronome",
  name: "Metronome",
  side: "bettor",
  rarity: "uncommon",
  icon: "metronome",
  synergyTags: ["timing"],
  knobs: { every: count(4, { min: 1 }), factor: times(3) },
  text: "One in every {every} of your winning rolls pays {factor} ({memory} since the last).",
  memory: 0,
  remember: (beats, event, { knobs }) => (justWon(event, ANY_BET) > 0 ? (beats + 1) % knobs.every : beats),
  onPostResolve: (events, { knobs, memory }) =>
    memory === knobs.every - 1 ? onWins(events, ANY_BET, (win) => multiply(win, knobs.factor)) : events,
});
