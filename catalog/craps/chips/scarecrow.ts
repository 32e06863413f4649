import { defineChip, onLosses, percent, refund } from "@boxman/sdk";

export default defineChip({
  id: "scarecrow",
  name: "Scarecrow",
  side: "bettor",
  rarity: "common",
  price: 50,
  icon: "scarecrow",
  synergyTags: ["field"],
  knobs: { share: percent(100, { max: 100 }) },
  text: "When a field bet loses to a 6 or an 8, {share} of what is still lost comes back.",
  onPostResolve: (events, { knobs, roll }) =>
    roll.total === 6 || roll.total === 8 ? onLosses(events, ["field"], (loss) => refund(loss, knobs.share)) : events,
});
