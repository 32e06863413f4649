import { ANY_BET, defineRule, payInstead, setMemory, winsOn } from "@boxman/sdk";

export default defineRule({
  id: "the-bookkeeper",
  name: "The Bookkeeper",
  icon: "book-cover",
  art: "art/the-bookkeeper.svg",
  side: "bettor",
  cost: 3,
  from: 4,
  weight: 50,
  text: "A bet that has won in this blind pays nothing when it wins again.",
  memory: [] as string[],
  status: ({ memory }) => `Bets crossed off: ${memory.length}.`,
  onPostResolve: (events, { memory }) =>
    events.map((event) => (memory.includes(event.betId) ? payInstead(event, 0) : event)),
  onSettled({ events }, { memory }) {
    const won = winsOn(events, ANY_BET).map(({ betId }) => betId);
    // A memory holds 64 values at most.
    return [setMemory([...new Set([...memory, ...won])].slice(-60))];
  },
});
