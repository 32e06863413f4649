import { chance, count, defineProduct, destroyCopy, fromKnob, setMemory } from "@boxman/sdk";

export default defineProduct({
  id: "on-loan",
  name: "On Loan",
  game: "blackjack",
  kind: "modifier",
  icon: "temple-door",
  mode: "stake-4",
  knobs: { odds: chance(35), stages: count(3, { min: 1 }) },
  inShop: { chance: "odds" },
  text: "It is lent for {stages} {stages|stage|stages}, with {memory} to go. Then the house takes it back.",
  memory: fromKnob("stages"),
  onStageClear: (_event, { memory }) => [memory > 1 ? setMemory(memory - 1) : destroyCopy("host")],
});
