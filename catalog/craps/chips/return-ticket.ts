import { COME_BETS, defineChip, onLosses, percent, refund } from "@boxman/sdk";

export default defineChip({
  id: "return-ticket",
  name: "Return Ticket",
  side: "bettor",
  rarity: "common",
  price: 60,
  icon: "boarding-pass",
  synergyTags: ["come"],
  knobs: { share: percent(75, { max: 100 }) },
  text: "When come bets or their odds lose, {share} of what is still lost comes back.",
  onPostResolve: (events, { knobs }) => onLosses(events, COME_BETS, (loss) => refund(loss, knobs.share)),
});
