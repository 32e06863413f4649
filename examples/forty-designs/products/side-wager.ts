import { defineProduct, expire, gainShareOfTarget, percent, scaleTarget } from "@boxman/sdk";

export default defineProduct({
  id: "side-wager",
  name: "Side Wager",
  icon: "shaking-hands",
  kind: "upgrade",
  price: 10,
  knobs: { harder: percent(150, { min: 100 }), prize: percent(60) },
  text: "This blind's target becomes {harder} of what it was. Clearing it pays {prize} of the new target.",
  onArrive: (_event, { knobs }) => [scaleTarget(knobs.harder)],
  onBlindClear: (_event, { knobs }) => [gainShareOfTarget(knobs.prize), expire()],
});
