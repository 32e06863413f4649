import { ANY_BET, defineProduct, onLosses, percent, refund } from "@boxman/sdk";

export default defineProduct({
  id: "insurance-slip",
  name: "Insurance Slip",
  kind: "consumable",
  side: "bettor",
  rarity: "common",
  icon: "contract",
  knobs: { share: percent(100, { max: 100 }) },
  text: "Until this round ends, every losing bet gives back {share} of what is still lost.",
  requires: ["firstUse"],
  price: 60,
  onPostResolve: (events, { knobs }) => onLosses(events, ANY_BET, (loss) => refund(loss, knobs.share)),
});
