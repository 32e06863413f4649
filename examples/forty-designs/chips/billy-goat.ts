import { boost, defineChip, destroyCopy, percent, setMemory } from "@boxman/sdk";

export default defineChip({
  id: "billy-goat",
  name: "Billy Goat",
  icon: "goat",
  side: "bettor",
  rarity: "uncommon",
  synergyTags: ["garden"],
  knobs: { meal: percent(60) },
  text: "As each round ends, it eats any Cabbage beside it. Wins pay {meal} more for each one eaten (now {memory}).",
  reads: ["neighbours"],
  memory: 0,
  onRoundEnd(_event, { neighbours: { left, right }, memory }) {
    const meals = [left, right].filter(
      (each) => each?.synergyTags.includes("fodder") && !each.traits.includes("noDestroy"),
    );
    return meals.length > 0 ? [...meals.map((meal) => destroyCopy(meal?.copy)), setMemory(memory + meals.length)] : [];
  },
  onPostResolve: (events, { knobs, memory }) => events.map((event) => boost(event, knobs.meal * memory)),
});
