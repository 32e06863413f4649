import { defineProduct, times, timesOf } from "@boxman/sdk";

export default defineProduct({
  id: "talent-scout",
  name: "Talent Scout",
  kind: "upgrade",
  rarity: "uncommon",
  icon: "binoculars",
  enabled: false,
  offered: { needs: ["laterBlind"] },
  knobs: { factor: times(3) },
  text: "Rare and legendary products are offered {factor} as often.",
  offerWeight: (weight, { knobs, ware }) =>
    ware.rarity === "rare" || ware.rarity === "legendary" ? timesOf(weight, knobs.factor) : weight,
});
