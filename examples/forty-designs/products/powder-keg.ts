import { activate, defineProduct, destroyCopy, gain, times, timesOf } from "@boxman/sdk";

export default defineProduct({
  id: "powder-keg",
  name: "Powder Keg",
  icon: "barrel",
  art: "art/powder-keg.svg",
  kind: "permanent",
  rarity: "rare",
  knobs: { factor: times(7) },
  text: "Light it to destroy it and both its neighbours. You are paid {factor} what they would sell for.",
  reads: ["neighbours"],
  tableActions: (actions) => [...actions, { id: "light", label: "Light the keg", cost: 0, commands: [activate()] }],
  onUse({ neighbours: { left, right }, knobs }) {
    const worth = [left, right].reduce(
      (sum, each) => (each && !each.traits.includes("noDestroy") ? sum + each.worth : sum),
      0,
    );
    return [destroyCopy("left"), destroyCopy("right"), destroyCopy("self"), gain(timesOf(worth, knobs.factor))];
  },
});
