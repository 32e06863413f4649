import { chance, defineChip, roll } from "@boxman/sdk";

export default defineChip({
  id: "echo-chamber",
  name: "Echo Chamber",
  side: "shooter",
  rarity: "uncommon",
  icon: "echo-ripples",
  synergyTags: ["place", "come"],
  knobs: { odds: chance(8) },
  text: "A roll has a {odds} chance of repeating the one before it, unless that was a 7.",
  memory: null as { a: number; b: number } | null,
  remember(last, event) {
    if (event.type !== "roll") return last;
    const [a, b] = event.roll.dice;
    return a + b === 7 ? null : { a, b };
  },
  onPostRoll: (raw, { knobs, memory, rng }) => (memory && rng.chance(knobs.odds) ? roll(memory.a, memory.b) : raw),
});
