import { addPayout, defineChip, destroyCopy, percent, percentOf, setMemory } from "@boxman/sdk";

export default defineChip({
  id: "carving-knife",
  name: "Carving Knife",
  icon: "bowie-knife",
  side: "bettor",
  rarity: "uncommon",
  knobs: { share: percent(50) },
  text: "When a blind starts, it destroys the product on its right, and adds {share} of that one's worth to every win from then on (now {memory}).",
  reads: ["neighbours"],
  memory: 0,
  onBlindStart: (_event, { neighbours: { right }, memory, knobs }) =>
    right && !right.traits.includes("noDestroy")
      ? [destroyCopy("right"), setMemory(memory + percentOf(right.worth, knobs.share))]
      : [],
  onPostResolve: (events, { memory }) => events.map((event) => addPayout(event, memory)),
});
