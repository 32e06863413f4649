import { defineRule, muteCopies, setMemory } from "@boxman/sdk";

/** One command can silence only so many copies. */
const MOST_TAKEN = 8;

export default defineRule({
  id: "the-repo-man",
  name: "The Repo Man",
  side: "bettor",
  icon: "tow-truck",
  enabled: false,
  cost: 2,
  from: 3,
  text: "After each seven-out, one more of your permanents is silent, counting from the left.",
  reads: ["neighbours"],
  memory: 0,
  onRoundEnd({ ending }, { memory, neighbours }) {
    if (ending !== "seven_out") return [];
    const taken = neighbours.others.slice(0, Math.min(memory + 1, MOST_TAKEN));
    return [setMemory(memory + 1), muteCopies(...taken.map(({ copy }) => copy))];
  },
});
