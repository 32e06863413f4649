import { defineProduct, expire, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "ice-bucket",
  name: "Ice Bucket",
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  icon: "ice-cube",
  synergyTags: ["payout"],
  knobs: { bonus: percent(100), melt: percent(10, { min: 1 }) },
  text: "A win pays {bonus} of its stake on top, less {melt} for each round that you have had this ({memory}). It melts away at nothing.",
  memory: 0,
  settlement: (settled, { memory, knobs }) => payExtra(settled, Math.max(0, knobs.bonus - knobs.melt * memory)),
  remember(rounds, event, { knobs }) {
    if (event.type !== "roundEnd") return rounds;
    return knobs.melt * (rounds + 1) >= knobs.bonus ? expire() : rounds + 1;
  },
});
