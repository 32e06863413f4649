import { addRounds, count, defineProduct, expire, offerProducts, percent, scaleTarget } from "@boxman/sdk";

export default defineProduct({
  id: "the-dare",
  name: "The Dare",
  game: "blackjack",
  kind: "upgrade",
  rarity: "common",
  enabled: false,
  icon: "gauntlet",
  synergyTags: ["dare"],
  price: 0,
  offered: { always: true, from: 2, needs: ["nextStage"] },
  knobs: { harder: percent(150, { min: 100 }), fewer: count(5), shown: count(3, { min: 1, max: 8 }) },
  text: "This stage's target becomes {harder} of what it was, with {fewer} fewer {fewer|round|rounds}. Clear it, and take 1 of {shown} rare permanents for nothing.",
  onArrive: (_event, { knobs }) => [scaleTarget(knobs.harder), addRounds(-knobs.fewer)],
  onStageClear: (_event, { knobs }) => [offerProducts({ kind: "permanent", rarity: "rare" }, knobs.shown), expire()],
});
