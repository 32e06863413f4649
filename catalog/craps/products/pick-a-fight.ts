import { count, dealBoss, defineProduct, expire, offerProducts } from "@boxman/sdk";

export default defineProduct({
  id: "pick-a-fight",
  name: "Pick a Fight",
  kind: "upgrade",
  rarity: "common",
  icon: "boxing-glove",
  enabled: false,
  synergyTags: ["dare"],
  price: 0,
  offered: { always: true, needs: ["laterBlind", "noBoss"] },
  knobs: { shown: count(3, { min: 1, max: 8 }) },
  text: "A dare: a boss joins this ante. Clear it with the boss still in force to take one of {shown} upgrades.",
  reads: ["blind"],
  onArrive: () => [dealBoss("now")],
  onBlindClear: (_event, { knobs, blind }) =>
    blind.boss ? [offerProducts({ kind: "upgrade" }, knobs.shown), expire()] : [expire()],
});
