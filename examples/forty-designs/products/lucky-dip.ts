import { count, defineProduct, offerProducts } from "@boxman/sdk";

export default defineProduct({
  id: "lucky-dip",
  name: "Lucky Dip",
  icon: "present",
  art: "art/lucky-dip.svg",
  kind: "booster",
  knobs: { shown: count(2, { min: 1, max: 8 }) },
  text: "Open it to take one of {shown} chips.",
  onUse: ({ knobs }) => [offerProducts({ kind: "permanent", side: "bettor" }, knobs.shown)],
});
