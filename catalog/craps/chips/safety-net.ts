import { ANY_BET, defineChip, onLosses, percent, refund } from "@boxman/sdk";

export default defineChip({
  id: "safety-net",
  name: "Safety Net",
  side: "bettor",
  rarity: "common",
  price: 60,
  icon: "fishing-net",
  knobs: { share: percent(35, { max: 100 }) },
  text: "When any bet loses, {share} of what is still lost comes back.",
  onPostResolve: (events, { knobs }) => onLosses(events, ANY_BET, (loss) => refund(loss, knobs.share)),
});
