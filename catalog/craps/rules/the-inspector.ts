import { chance, defineRule, isPair, throwAgain } from "@boxman/sdk";

export default defineRule({
  id: "the-inspector",
  name: "The Inspector",
  side: "shooter",
  icon: "sherlock-holmes",
  enabled: false,
  cost: 2,
  from: 3,
  knobs: { odds: chance(50) },
  text: "A pair, or a roll whose first die shows a number that is on more than one of its faces, has a {odds} chance of being thrown again with plain dice.",
  reads: ["faces"],
  onPostRoll(raw, { knobs, faces, rng }) {
    const isSuspect = isPair(raw) || faces[0].filter((number) => number === raw.dice[0]).length > 1;
    return isSuspect && rng.chance(knobs.odds) ? throwAgain(rng) : raw;
  },
});
