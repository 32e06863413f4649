import { chance, defineProduct, pay, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: "rented",
  name: "Rented",
  kind: "modifier",
  icon: "house-keys",
  mode: "stake-6",
  knobs: { odds: chance(50), rent: percent(5, { max: 100 }) },
  inShop: { chance: "odds" },
  text: "As each ante starts, it charges {rent} of the target.",
  reads: ["blind"],
  onBlindStart: (_event, { blind, knobs }) => [pay(percentOf(blind?.target ?? 0, knobs.rent))],
});
