import { count, defineProduct, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "big-spender",
  name: "Big Spender",
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  enabled: false,
  icon: "money-stack",
  synergyTags: ["stake"],
  knobs: { bonus: percent(60), bets: count(6, { min: 1 }) },
  text: "A win on a stake of at least {bets} minimum {bets|bet|bets} pays {bonus} of its stake on top.",
  reads: ["minimum"],
  settlement: (settled, { minimum, knobs }) =>
    settled.stake >= knobs.bets * minimum ? payExtra(settled, knobs.bonus) : settled,
});
