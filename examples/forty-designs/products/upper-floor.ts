import { count, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "upper-floor",
  name: "Upper Floor",
  icon: "stairs",
  kind: "upgrade",
  rarity: "uncommon",
  offered: { owns: ["extra-shelf"], from: 3 },
  knobs: { extra: count(1, { max: 4 }) },
  text: "The shop offers {extra} more {extra|chip|chips} again. It is offered from the third ante, once you have the Extra Shelf.",
  shopSlots: (slots, { knobs }) => slots + knobs.extra,
});
