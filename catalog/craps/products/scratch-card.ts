import { chance, defineProduct, gain, gainShareOfTarget, money, percent } from "@boxman/sdk";

export default defineProduct({
  id: "scratch-card",
  name: "Scratch Card",
  kind: "consumable",
  rarity: "common",
  icon: "card-random",
  knobs: { odds: chance(25), share: percent(45, { max: 100 }), consolation: money(25) },
  text: "A {odds} chance to gain {share} of this ante's target. Otherwise gain {consolation}.",
  onUse: ({ knobs, rng }) => [rng.chance(knobs.odds) ? gainShareOfTarget(knobs.share) : gain(knobs.consolation)],
});
