import { defineProduct, insureBust, percent } from "@boxman/sdk";

export default defineProduct({
  id: "bust-insurance",
  name: "Bust Insurance",
  game: "blackjack",
  kind: "consumable",
  rarity: "common",
  price: 35,
  icon: "umbrella",
  synergyTags: ["rescue", "bust"],
  knobs: { share: percent(100, { max: 100 }) },
  text: "Each hand that busts this round gets {share} of its stake back.",
  requires: ["uninsuredBust"],
  usePhases: ["betting", "insurance", "playing", "busted"],
  onUse: ({ knobs }) => [insureBust(knobs.share)],
});
