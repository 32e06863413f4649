import { count, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "corner-booth",
  name: "Corner Booth",
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  icon: "sofa",
  synergyTags: ["shop"],
  knobs: { slots: count(2, { max: 8 }) },
  text: "The shop's shelf holds {slots} more.",
  shopSlots: (slots, { knobs }) => slots + knobs.slots,
});
