import { count, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "overdrive",
  name: "Overdrive",
  game: "blackjack",
  kind: "consumable",
  rarity: "common",
  price: 25,
  icon: "speedometer",
  synergyTags: ["press", "double"],
  knobs: { extra: count(3, { max: 8 }) },
  text: "This round doubling adds {extra} more of your stake.",
  requires: ["double"],
  usePhases: ["playing"],
  doubleMultiplier: (multiplier, { knobs }) => multiplier + knobs.extra,
});
