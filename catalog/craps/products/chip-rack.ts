import { count, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "chip-rack",
  name: "Chip Rack",
  kind: "permanent",
  rarity: "rare",
  icon: "stack",
  synergyTags: ["collector"],
  knobs: { slots: count(2, { min: 1, max: 4 }) },
  text: "You have {slots} more {slots|slot|slots}, one of which holds this.",
  loadoutSlots: (slots, { knobs }) => slots + knobs.slots,
});
