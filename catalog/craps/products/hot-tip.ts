import { ANY_BET, betFamily, defineProduct, multiply, onWins, times } from "@boxman/sdk";

export default defineProduct({
  id: "hot-tip",
  name: "Hot Tip",
  kind: "consumable",
  side: "bettor",
  rarity: "uncommon",
  icon: "conversation",
  knobs: { factor: times(4) },
  text: "Until this round ends, a bet of your choice pays {factor}, wherever it travels.",
  targets: ["bet"],
  onPostResolve: (events, { knobs, targets }) =>
    onWins(events, ANY_BET, (win) =>
      targets.includes(win.betId) || targets.includes(betFamily(win.betId)) ? multiply(win, knobs.factor) : win,
    ),
});
