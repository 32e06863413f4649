import { defineChip, expire, multiply, oneIn, times } from "@boxman/sdk";

export default defineChip({
  id: "glass-marble",
  name: "Glass Marble",
  icon: "marbles",
  art: "art/glass-marble.svg",
  side: "bettor",
  offered: { expired: ["soap-bubble"] },
  knobs: { factor: times(3, { min: 1 }), odds: oneIn(1000) },
  text: "Wins pay {factor}. It has a {odds} chance to crack when you clear a blind. It is offered only once a Soap Bubble has burst.",
  onPostResolve: (events, { knobs }) => events.map((event) => multiply(event, knobs.factor)),
  onBlindClear: (_event, { knobs, rng }) => (rng.oneIn(knobs.odds) ? [expire()] : []),
});
