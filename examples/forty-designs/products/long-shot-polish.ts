import { addModifier, defineProduct, oneIn } from "@boxman/sdk";

export default defineProduct({
  id: "long-shot-polish",
  name: "Long Shot Polish",
  icon: "spinning-wheel",
  kind: "consumable",
  knobs: { odds: oneIn(4) },
  text: "It has a {odds} chance to make one of your permanents Gilded or Weightless, at random.",
  onUse: ({ knobs, rng }) => (rng.oneIn(knobs.odds) ? [addModifier("random", ["gilded", "weightless"])] : []),
});
