import { ANY_BET, defineRule, payInstead, percent, percentOf, setMemory, winsOn } from "@boxman/sdk";

export default defineRule({
  id: "the-doorman",
  name: "The Doorman",
  icon: "door",
  art: "art/the-doorman.svg",
  side: "bettor",
  mode: "grand-tour",
  at: 1,
  knobs: { share: percent(50, { max: 100 }) },
  text: "He remembers the last bet that won, and it pays {share} of its winnings until another wins.",
  memory: null as string | null,
  status: ({ memory }) => (memory ? `He remembers ${memory}.` : ""),
  onPostResolve: (events, { memory, knobs }) =>
    events.map((event) => (event.betId === memory ? payInstead(event, percentOf(event.payout, knobs.share)) : event)),
  onSettled: ({ events }, { memory }) => [setMemory(winsOn(events, ANY_BET).at(-1)?.betId ?? memory)],
});
