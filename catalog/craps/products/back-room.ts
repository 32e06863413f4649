import { count, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "back-room",
  name: "Back Room",
  kind: "permanent",
  rarity: "common",
  icon: "secret-door",
  knobs: { offers: count(2, { max: 5 }) },
  text: "The shop offers {offers} more {offers|chip|chips}.",
  shopSlots: (slots, { knobs }) => slots + knobs.offers,
});
