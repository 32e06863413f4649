import { defineProduct, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: "marker",
  name: "Marker",
  kind: "permanent",
  rarity: "common",
  icon: "scroll-quill",
  knobs: { share: percent(40, { min: 1, max: 100 }) },
  text: "If you go bust, this is used up and you are given {share} of the target.",
  rescue: (_nothing, { knobs, target }) => percentOf(target, knobs.share),
});
