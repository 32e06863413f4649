import { chance, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "double-struck",
  name: "Double-Struck",
  kind: "modifier",
  icon: "bottled-shadow",
  mode: "two-pockets",
  side: "bettor",
  knobs: { odds: chance(100) },
  inShop: { chance: "odds" },
  text: "It acts twice.",
  repeats: { neighbour: "host" },
});
