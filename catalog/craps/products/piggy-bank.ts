import { defineProduct, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: "piggy-bank",
  name: "Piggy Bank",
  kind: "permanent",
  rarity: "common",
  icon: "piggy-bank",
  knobs: { share: percent(5, { max: 100 }) },
  text: "An ante's reward is larger by {share} of its target for each seven-out to spare.",
  blindReward: (reward, { knobs, target, sevenOutsLeft }) => reward + percentOf(target, knobs.share * sevenOutsLeft),
});
