import { count, defineProduct, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: "victory-bond",
  name: "Victory Bond",
  game: "blackjack",
  kind: "financial",
  rarity: "common",
  price: 100,
  icon: "laurels-trophy",
  synergyTags: ["bank", "streak"],
  knobs: {
    rounds: count(4, { min: 1 }),
    wins: count(2, { min: 1 }),
    gain: percent(45),
    loss: percent(35, { max: 100 }),
  },
  text: "After {rounds} {rounds|round|rounds} it gains {gain} if you have won {wins} {wins|hand|hands} or more, and otherwise loses {loss}.",
  side: "investment",
  onOpen: (_principal, { knobs }) => ({ rounds: knobs.rounds }),
  onMature: ({ principal, wins }, { knobs }) =>
    wins >= knobs.wins ? percentOf(principal, knobs.gain) : -percentOf(principal, knobs.loss),
});
