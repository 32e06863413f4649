import { ANY_BET, count, defineChip, justWon, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "punch-card",
  name: "Punch Card",
  icon: "ticket",
  art: "art/punch-card.svg",
  side: "bettor",
  knobs: { every: count(10, { min: 1 }), factor: times(2, { min: 1 }) },
  text: "One win in every {every} pays {factor}.",
  memory: 0,
  status: ({ memory, knobs }) => `Wins to go: ${knobs.every - (memory % knobs.every)}.`,
  remember: (wins, event) => wins + justWon(event, ANY_BET),
  onPostResolve(events, { memory, knobs }) {
    let wins = memory;
    return onWins(events, ANY_BET, (win) => (++wins % knobs.every === 0 ? multiply(win, knobs.factor) : win));
  },
});
