import { count, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "service-bell",
  name: "Service Bell",
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  icon: "ringing-bell",
  synergyTags: ["shop"],
  knobs: { rerolls: count(2, { max: 8 }) },
  text: "Your first {rerolls} {rerolls|reroll|rerolls} each round {rerolls|is|are} free.",
  freeRerolls: (rerolls, { knobs }) => rerolls + knobs.rerolls,
});
