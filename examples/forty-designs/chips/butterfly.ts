import { defineChip, multiply, times } from "@boxman/sdk";

export default defineChip({
  id: "butterfly",
  name: "Butterfly",
  icon: "butterfly",
  art: "art/butterfly.svg",
  side: "bettor",
  rarity: "rare",
  offered: false,
  knobs: { factor: times(2, { min: 1 }) },
  text: "Wins pay {factor}.",
  onPostResolve: (events, { knobs }) => events.map((event) => multiply(event, knobs.factor)),
});
