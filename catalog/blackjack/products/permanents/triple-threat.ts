import { count, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "triple-threat",
  name: "Triple Threat",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  icon: "trident",
  synergyTags: ["double"],
  knobs: { extra: count(2, { max: 8 }) },
  text: "Doubling adds {extra} more of your stake.",
  doubleMultiplier: (multiplier, { knobs }) => multiplier + knobs.extra,
});
