import { chance, defineRule, payInstead } from "@boxman/sdk";

export default defineRule({
  id: "the-jinx",
  name: "The Jinx",
  icon: "hollow-cat",
  art: "art/the-jinx.svg",
  side: "bettor",
  cost: 3,
  from: 4,
  knobs: { odds: chance(50) },
  text: "Each win has its own {odds} chance to pay nothing.",
  onPostResolve(events, { knobs, rng }) {
    const jinxed = rng.each(events).chance(knobs.odds);
    return events.map((event, at) => (jinxed[at] ? payInstead(event, 0) : event));
  },
});
