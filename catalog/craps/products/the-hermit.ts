import {
  ANY_BET,
  boost,
  count,
  countBets,
  defineProduct,
  fromKnob,
  ODDS_BETS,
  onWins,
  percent,
  setMemory,
  stakesAtRoll,
} from "@boxman/sdk";

export default defineProduct({
  id: "the-hermit",
  name: "The Hermit",
  kind: "core",
  side: "bettor",
  rarity: "common",
  icon: "lantern",
  enabled: false,
  synergyTags: ["thrift"],
  intro: { text: "Make only one or two bets, buy little, and be paid more for it.", rank: 10 },
  favours: ["field", "pass", "pass-odds"],
  knobs: { bets: count(2, { min: 1 }), first: percent(25), step: percent(8) },
  text: "While you have no more than {bets} {bets|bet|bets}, odds aside, every win pays {memory.bonus}% more. This starts at {first}, and grows by {step} each time that you leave a shop without buying anything.",
  reads: ["layout"],
  memory: { bonus: fromKnob("first"), hasBought: false as boolean },
  remember: (memory, event) => (event.type === "buy" ? { ...memory, hasBought: true } : memory),
  onShopClose: (_event, { knobs, memory }) => [
    setMemory({ bonus: memory.bonus + (memory.hasBought ? 0 : knobs.step), hasBought: false }),
  ],
  onPostResolve(events, { knobs, memory, layout }) {
    const stakes = stakesAtRoll(events, layout);
    const isSparse = countBets(stakes, ANY_BET) - countBets(stakes, ODDS_BETS) <= knobs.bets;
    return isSparse ? onWins(events, ANY_BET, (win) => boost(win, memory.bonus)) : events;
  },
});
