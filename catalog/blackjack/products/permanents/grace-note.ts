import { count, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "grace-note",
  name: "Grace Note",
  game: "blackjack",
  kind: "permanent",
  rarity: "rare",
  icon: "musical-notes",
  synergyTags: ["total", "bust"],
  knobs: { over: count(2, { max: 9 }) },
  text: "A hand that is up to {over} over the bust limit counts as the limit.",
  recognition: (total, { hand, knobs }) =>
    total > hand.limit && total <= hand.limit + knobs.over ? hand.limit : total,
});
