import { DONT_BETS, defineChip, onLosses, percent, refund } from "@boxman/sdk";

export default defineChip({
  id: "umbrella",
  name: "Umbrella",
  side: "bettor",
  rarity: "common",
  price: 50,
  icon: "umbrella",
  synergyTags: ["dont"],
  knobs: { share: percent(100, { max: 100 }) },
  text: "When a don't-side bet loses to a 7 or 11, {share} of what is still lost comes back.",
  onPostResolve: (events, { knobs, roll }) =>
    roll.total === 7 || roll.total === 11 ? onLosses(events, DONT_BETS, (loss) => refund(loss, knobs.share)) : events,
});
