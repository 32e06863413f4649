import { BOX_NUMBERS, COME_BETS, defineChip, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "revolving-door",
  name: "Revolving Door",
  side: "bettor",
  rarity: "rare",
  icon: "cycle",
  synergyTags: ["come"],
  knobs: { factor: times(3) },
  text: "A come bet and its odds pay {factor} when a new come bet lands on their number as they win.",
  needsBets: BOX_NUMBERS.map((number) => `come-${number}` as const),
  reads: ["layout"],
  onPostResolve: (events, { knobs, layout, roll }) =>
    `come-${roll.total}` in layout ? onWins(events, COME_BETS, (win) => multiply(win, knobs.factor)) : events,
});
