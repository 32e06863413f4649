import { defineProduct, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "creature-of-habit",
  name: "Creature of Habit",
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  enabled: false,
  icon: "cycle",
  synergyTags: ["stake", "streak"],
  knobs: { bonus: percent(25) },
  text: "A win pays {bonus} of its stake on top for each time in a row that you have repeated your bet ({memory.repeats}).",
  memory: { last: 0, repeats: 0 },
  settlement: (settled, { memory, knobs }) => payExtra(settled, knobs.bonus * memory.repeats),
  remember: (memory, event) =>
    event.type === "deal"
      ? { last: event.stake, repeats: event.stake === memory.last ? memory.repeats + 1 : 0 }
      : memory,
});
