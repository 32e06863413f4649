import { defineProduct, pay, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: "taxi-meter",
  name: "Taxi Meter",
  kind: "upgrade",
  icon: "city-car",
  mode: "the-meter",
  offered: false,
  knobs: { fare: percent(1, { min: 1, max: 100 }) },
  text: "Each roll costs {fare} of the target.",
  reads: ["blind"],
  onRoll: (_event, { blind, knobs }) => [pay(percentOf(blind?.target ?? 0, knobs.fare))],
});
