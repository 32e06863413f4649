import { cashChip, defineProduct, percent } from "@boxman/sdk";

export default defineProduct({
  id: "cash-for-gold",
  name: "Cash for Gold",
  kind: "consumable",
  rarity: "common",
  icon: "receive-money",
  synergyTags: ["collector"],
  knobs: { share: percent(250) },
  text: "Destroy one of your chips for {share} of what you paid for it.",
  targets: ["chip"],
  onUse: ({ knobs, targets }) => targets.map((chip) => cashChip(chip, knobs.share)),
});
