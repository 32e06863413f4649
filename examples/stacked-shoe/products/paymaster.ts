import { defineProduct, gain, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: "paymaster",
  name: "Paymaster",
  game: "blackjack",
  icon: "pay-money",
  kind: "permanent",
  knobs: { share: percent(40) },
  text: "Each ace that you are dealt or draw pays {share} of the minimum bet at once.",
  reads: ["minimum"],
  onDraw: ({ card }, { minimum, knobs }) => (card.rank === "A" ? [gain(percentOf(minimum, knobs.share))] : []),
});
