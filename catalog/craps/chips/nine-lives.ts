import { chance, count, defineChip, isSevenOut, sevenedOut, throwAgain, wear } from "@boxman/sdk";

export default defineChip({
  id: "nine-lives",
  name: "Nine Lives",
  side: "shooter",
  rarity: "uncommon",
  icon: "cat",
  synergyTags: ["line", "come", "place", "field"],
  knobs: { odds: chance(35), lives: count(9, { min: 1 }) },
  text: "A seven-out has a {odds} chance of being thrown again. It is gone after {lives} {lives|seven-out|seven-outs} ({memory} so far).",
  memory: 0,
  remember: (spent, event, { knobs }) => wear(spent + Number(sevenedOut(event)), knobs.lives),
  reads: ["faces"],
  onPostRoll: (raw, { knobs, point, rng, faces }) =>
    isSevenOut(raw, point) && rng.chance(knobs.odds) ? throwAgain(rng, faces) : raw,
});
