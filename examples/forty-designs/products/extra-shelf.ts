import { count, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "extra-shelf",
  name: "Extra Shelf",
  icon: "bookshelf",
  kind: "upgrade",
  rarity: "uncommon",
  knobs: { extra: count(1, { max: 4 }) },
  text: "The shop offers {extra} more {extra|chip|chips}.",
  shopSlots: (slots, { knobs }) => slots + knobs.extra,
});
