import { count, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "coat-pocket",
  name: "Coat Pocket",
  game: "blackjack",
  icon: "lab-coat",
  kind: "upgrade",
  knobs: { extra: count(1, { max: 4 }) },
  text: "You can hold {extra} more {extra|consumable|consumables}.",
  itemSlots: (slots, { knobs }) => slots + knobs.extra,
});
