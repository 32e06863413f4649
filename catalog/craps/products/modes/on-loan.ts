import { chance, count, defineProduct, destroyCopy, fromKnob, setMemory } from "@boxman/sdk";

export default defineProduct({
  id: "on-loan",
  name: "On Loan",
  kind: "modifier",
  icon: "temple-door",
  mode: "stake-4",
  knobs: { odds: chance(35), blinds: count(3, { min: 1 }) },
  inShop: { chance: "odds" },
  text: "It is lent for {blinds} {blinds|ante|antes}, with {memory} to go. Then the house takes it back.",
  memory: fromKnob("blinds"),
  onBlindClear: (_event, { memory }) => [memory > 1 ? setMemory(memory - 1) : destroyCopy("host")],
});
