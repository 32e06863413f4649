import { addSevenOuts, defineProduct, expire, gain, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: "phoenix-feather",
  name: "Phoenix Feather",
  icon: "fire-tail",
  art: "art/phoenix-feather.svg",
  kind: "upgrade",
  rarity: "rare",
  knobs: { share: percent(50, { min: 1, max: 100 }) },
  text: "Once, when the run would be lost, your bankroll is made up to {share} of the target, with one more seven-out if you have none.",
  reads: ["bankroll"],
  onAboutToLose: ({ cause, target }, { bankroll, knobs }) => [
    gain(Math.max(0, percentOf(target, knobs.share) - bankroll)),
    addSevenOuts(cause === "sevenOuts" ? 1 : 0),
    expire(),
  ],
});
