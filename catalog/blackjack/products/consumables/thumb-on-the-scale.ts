import { count, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "thumb-on-the-scale",
  name: "Thumb on the Scale",
  game: "blackjack",
  kind: "consumable",
  rarity: "uncommon",
  price: 40,
  icon: "scales",
  synergyTags: ["nudge", "total"],
  knobs: { more: count(3, { max: 9 }) },
  text: "This round your hands count as up to {more} more, as far as the bust limit.",
  usePhases: ["playing"],
  recognition: (total, { hand, knobs }) => Math.max(total, Math.min(hand.limit, total + knobs.more)),
});
