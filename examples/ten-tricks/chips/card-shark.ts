import { boost, defineChip, destroy, percent } from "@boxman/sdk";

export default defineChip({
  id: "card-shark",
  name: "Card Shark",
  side: "bettor",
  rarity: "rare",
  icon: "shark-jaws",
  knobs: { meal: percent(40) },
  text: "At each seven-out it eats the chip on its right. Wins pay {meal} more for each one eaten (now {memory}).",
  reads: ["neighbours"],
  memory: 0,
  remember(meals, event, { neighbours }) {
    const hungry = event.type === "roundEnd" && event.ending === "seven_out";
    return hungry && neighbours.right ? destroy("right", meals + 1) : meals;
  },
  onPostResolve: (events, { knobs, memory }) => events.map((event) => boost(event, knobs.meal * memory)),
});
