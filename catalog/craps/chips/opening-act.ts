import { ANY_BET, count, defineChip, multiply, onWins, rollsThisBlind, times } from "@boxman/sdk";

export default defineChip({
  id: "opening-act",
  name: "Opening Act",
  side: "bettor",
  rarity: "common",
  icon: "theater-curtains",
  synergyTags: ["timing"],
  knobs: { factor: times(2), rolls: count(6, { min: 1 }) },
  text: "Every win pays {factor} in the first {rolls} {rolls|roll|rolls} of a blind ({memory} thrown).",
  memory: 0,
  remember: rollsThisBlind,
  onPostResolve: (events, { knobs, memory }) =>
    memory < knobs.rolls ? onWins(events, ANY_BET, (win) => multiply(win, knobs.factor)) : events,
});
