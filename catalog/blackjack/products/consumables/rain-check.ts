import { defineProduct, percent } from "@boxman/sdk";

export default defineProduct({
  id: "rain-check",
  name: "Rain Check",
  game: "blackjack",
  kind: "consumable",
  rarity: "common",
  price: 20,
  icon: "ticket",
  synergyTags: ["cover", "surrender"],
  knobs: { rate: percent(100, { max: 100 }) },
  text: "Surrender returns {rate} of the stake this round.",
  requires: ["surrender", "firstUse"],
  usePhases: ["playing"],
  surrenderRate: (rate, { knobs }) => Math.max(rate, knobs.rate),
});
