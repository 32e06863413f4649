import { ANY_BET, count, defineChip, multiply, onWins, sevenedOut, times } from "@boxman/sdk";

export default defineChip({
  id: "last-call",
  name: "Last Call",
  side: "bettor",
  rarity: "uncommon",
  icon: "ringing-bell",
  synergyTags: ["timing"],
  knobs: { factor: times(2), sevens: count(2) },
  text: "Every win pays {factor} once this blind has seen {sevens} {sevens|seven-out|seven-outs} ({memory} so far).",
  memory: 0,
  remember: (sevens, event) => (event.type === "blindStart" ? 0 : sevens + Number(sevenedOut(event))),
  onPostResolve: (events, { knobs, memory }) =>
    memory >= knobs.sevens ? onWins(events, ANY_BET, (win) => multiply(win, knobs.factor)) : events,
});
