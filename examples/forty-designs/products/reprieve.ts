import { defineProduct, expire, gain, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: "reprieve",
  name: "Reprieve",
  icon: "scroll-unfurled",
  kind: "permanent",
  rarity: "uncommon",
  knobs: { share: percent(25, { max: 100 }) },
  text: "If your last seven-out leaves you with {share} of the target, it pays the rest and is gone.",
  reads: ["bankroll"],
  onAboutToLose: ({ cause, target }, { bankroll, knobs }) =>
    cause === "sevenOuts" && bankroll >= percentOf(target, knobs.share)
      ? [gain(Math.max(0, target - bankroll)), expire()]
      : [],
});
