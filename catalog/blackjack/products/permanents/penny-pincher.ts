import { count, defineProduct, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "penny-pincher",
  name: "Penny Pincher",
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  enabled: false,
  icon: "piggy-bank",
  synergyTags: ["stake"],
  knobs: { bonus: percent(130), bets: count(3, { min: 1 }) },
  text: "A win on a stake of at most {bets} minimum {bets|bet|bets} pays {bonus} of its stake on top.",
  reads: ["minimum"],
  settlement: (settled, { minimum, knobs }) =>
    settled.stake <= knobs.bets * minimum ? payExtra(settled, knobs.bonus) : settled,
});
