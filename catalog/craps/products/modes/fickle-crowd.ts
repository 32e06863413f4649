import { defineProduct, multiply, payInstead, times } from "@boxman/sdk";

export default defineProduct({
  id: "fickle-crowd",
  name: "Fickle Crowd",
  kind: "upgrade",
  icon: "juggler",
  mode: "variety-act",
  offered: false,
  side: "bettor",
  knobs: { factor: times(1.5, { min: 1 }) },
  text: "The bets that won last ({memory}) pay nothing. All others pay {factor}.",
  memory: [] as string[],
  onPostResolve: (events, { memory, knobs }) =>
    events.map((event) => (memory.includes(event.betId) ? payInstead(event, 0) : multiply(event, knobs.factor))),
  remember(last, event) {
    const won = event.type === "settled" ? event.events.filter(({ kind }) => kind === "win") : [];
    return won.length > 0 ? won.slice(0, 6).map(({ betId }) => betId) : last;
  },
});
