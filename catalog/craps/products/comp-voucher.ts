import { defineProduct, gainShareOfTarget, percent } from "@boxman/sdk";

export default defineProduct({
  id: "comp-voucher",
  name: "Comp Voucher",
  kind: "consumable",
  rarity: "common",
  icon: "ticket",
  knobs: { share: percent(12, { max: 100 }) },
  text: "Gain {share} of this blind's target.",
  onUse: ({ knobs }) => [gainShareOfTarget(knobs.share)],
});
