import { defineProduct, percent } from "@boxman/sdk";

export default defineProduct({
  id: "white-flag",
  name: "White Flag",
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  icon: "flying-flag",
  synergyTags: ["surrender"],
  knobs: { more: percent(45, { max: 100 }) },
  text: "Surrender returns another {more} of the stake.",
  surrenderRate: (rate, { knobs }) => rate + knobs.more,
});
