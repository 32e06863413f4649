import { defineProduct, expire, gainShareOfTarget, percent } from "@boxman/sdk";

export default defineProduct({
  id: "vow-of-thrift",
  name: "Vow of Thrift",
  icon: "prayer",
  kind: "upgrade",
  knobs: { share: percent(15, { max: 100 }) },
  text: "Each blind that you clear pays {share} of its target, until you buy another product.",
  onBlindClear: (_event, { knobs }) => [gainShareOfTarget(knobs.share)],
  onBuy: () => [expire()],
});
