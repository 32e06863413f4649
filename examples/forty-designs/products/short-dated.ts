import { chance, count, defineProduct, destroyCopy, fromKnob, percent, setMemory } from "@boxman/sdk";

export default defineProduct({
  id: "short-dated",
  name: "Short-Dated",
  icon: "calendar",
  kind: "modifier",
  knobs: { odds: chance(5), share: percent(50), blinds: count(3, { min: 1 }) },
  inShop: { chance: "odds", price: "share" },
  text: "It costs {share} of its price, and is gone after {memory} more {memory|blind|blinds}.",
  memory: fromKnob("blinds"),
  onBlindClear: (_event, { memory }) => [memory > 1 ? setMemory(memory - 1) : destroyCopy("host")],
});
