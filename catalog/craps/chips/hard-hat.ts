import { defineChip, onLosses, percent, refund } from "@boxman/sdk";

export default defineChip({
  id: "hard-hat",
  name: "Hard Hat",
  side: "bettor",
  rarity: "common",
  price: 50,
  icon: "mining-helmet",
  synergyTags: ["hardways"],
  knobs: { share: percent(100, { max: 100 }) },
  text: "When a hardway loses the easy way, {share} of what is still lost comes back.",
  needsBets: ["hard"],
  onPostResolve: (events, { knobs, roll }) =>
    roll.total === 7 ? events : onLosses(events, ["hard"], (loss) => refund(loss, knobs.share)),
});
