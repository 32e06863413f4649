import { COME_BETS, defineChip, justWon, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "convoy",
  name: "Convoy",
  side: "bettor",
  rarity: "uncommon",
  icon: "old-wagon",
  synergyTags: ["come"],
  knobs: { factor: times(3) },
  text: "Come bets and their odds pay {factor} if one of them also won on the roll before.",
  memory: false as boolean,
  remember: (won, event) => (event.type === "roll" ? false : won || justWon(event, COME_BETS) > 0),
  onPostResolve: (events, { knobs, memory }) =>
    memory ? onWins(events, COME_BETS, (win) => multiply(win, knobs.factor)) : events,
});
