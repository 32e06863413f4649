import { count, defineProduct, expire, offerProducts, percent, scaleTarget } from "@boxman/sdk";

export default defineProduct({
  id: "high-bar",
  name: "High Bar",
  kind: "upgrade",
  rarity: "common",
  icon: "weight-lifting-up",
  enabled: false,
  synergyTags: ["dare"],
  price: 0,
  offered: { always: true, needs: ["laterBlind"] },
  knobs: { harder: percent(140, { min: 100 }), shown: count(3, { min: 1, max: 8 }) },
  text: "A dare: this ante's target becomes {harder} of what it is. Clear it to take one of {shown} rare chips.",
  onArrive: (_event, { knobs }) => [scaleTarget(knobs.harder)],
  onBlindClear: (_event, { knobs }) => [
    offerProducts({ kind: "permanent", side: "bettor", rarity: "rare" }, knobs.shown),
    expire(),
  ],
});
