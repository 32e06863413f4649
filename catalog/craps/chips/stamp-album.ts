import { boost, defineChip, LINE_BETS, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "stamp-album",
  name: "Stamp Album",
  side: "bettor",
  rarity: "rare",
  icon: "post-stamp",
  synergyTags: ["line"],
  offered: { needs: ["laterBlind"] },
  knobs: { step: percent(22) },
  text: "Pass and its odds pay {step} more, and as much again for each different point made while you hold this (so far: {memory}).",
  memory: [] as number[],
  remember: (made, event) =>
    event.type === "roll" && event.ending === "winner" && !made.includes(event.roll.total)
      ? [...made, event.roll.total]
      : made,
  onPostResolve: (events, { knobs, memory }) =>
    onWins(events, LINE_BETS, (win) => boost(win, knobs.step * (memory.length + 1))),
});
