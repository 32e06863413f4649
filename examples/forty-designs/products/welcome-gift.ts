import { ask, count, defineProduct, gain, giveProduct, money, raiseLevel } from "@boxman/sdk";

export default defineProduct({
  id: "welcome-gift",
  name: "Welcome Gift",
  icon: "gift-of-knowledge",
  kind: "booster",
  offered: false,
  knobs: { cash: money(100), levels: count(2, { max: 10 }) },
  text: "Choose {cash} in cash, an uncommon chip, or {levels} {levels|level|levels} on the pass line.",
  onUse: ({ knobs }) => [
    ask("Choose one.", [
      { label: "Cash", commands: [gain(knobs.cash)] },
      { label: "An uncommon chip", commands: [giveProduct({ kind: "permanent", side: "bettor", rarity: "uncommon" })] },
      { label: "Levels on the pass line", commands: [raiseLevel("pass", knobs.levels)] },
    ]),
  ],
});
