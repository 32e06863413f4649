import { boost, defineChip, expire, oneIn, percent } from "@boxman/sdk";

export default defineChip({
  id: "soap-bubble",
  name: "Soap Bubble",
  icon: "bubbles",
  art: "art/soap-bubble.svg",
  side: "bettor",
  knobs: { bonus: percent(75), odds: oneIn(6) },
  text: "Wins pay {bonus} more. It has a {odds} chance to burst when you clear a blind.",
  onPostResolve: (events, { knobs }) => events.map((event) => boost(event, knobs.bonus)),
  onBlindClear: (_event, { knobs, rng }) => (rng.oneIn(knobs.odds) ? [expire()] : []),
});
