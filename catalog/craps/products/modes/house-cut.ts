import { defineProduct, pay, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: "house-cut",
  name: "House Cut",
  kind: "upgrade",
  icon: "rake",
  mode: "stake-7",
  offered: false,
  knobs: { cut: percent(6, { max: 100 }) },
  text: "Each seven-out costs {cut} of your bankroll.",
  reads: ["bankroll"],
  onRoundEnd: ({ ending }, { bankroll, knobs }) =>
    ending === "seven_out" ? [pay(percentOf(bankroll, knobs.cut))] : [],
});
