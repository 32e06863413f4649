import { ANY_BET, addResale, boost, defineProduct, fromKnob, onWins, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: "the-pawnbroker",
  name: "The Pawnbroker",
  kind: "core",
  side: "bettor",
  rarity: "common",
  icon: "scales",
  enabled: false,
  synergyTags: ["collector"],
  intro: { text: "Buy chips and sell them on. Every sale makes all your bets pay more.", rank: 12 },
  favours: ["field", "pass", "come"],
  knobs: { first: percent(10), step: percent(4), most: percent(50), markup: percent(50, { max: 100 }) },
  text: "Every win pays {memory}% more. This starts at {first}, and grows by {step} for each thing that you sell, shooter chips aside, up to {most}. What you buy sells for {markup} more than usual.",
  reads: ["owned"],
  memory: fromKnob("first"),
  remember: (bonus, event, { knobs }) => (event.type === "sell" ? Math.min(knobs.most, bonus + knobs.step) : bonus),
  onGain({ copy, how }, { knobs, owned }) {
    const bought = how === "bought" && owned.find((each) => each.copy === copy);
    return bought ? [addResale(copy, percentOf(bought.worth, knobs.markup))] : [];
  },
  onPostResolve: (events, { memory }) => onWins(events, ANY_BET, (win) => boost(win, memory)),
});
