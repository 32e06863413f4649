import { list, type Trigger, type Vocabulary } from "../../vocabulary.ts";
import { button, CASH, numberHook, SHARED_TRIGGERS } from "../shared.ts";
import { BETS } from "./params.ts";

const PHASES = list(
  { "come-out": "on the come-out", point: "during a point", ended: "between rounds" },
  "come-out",
  "point",
);
const AT_ROLL = ["roll", "point"];

function betHook(outcome: "win" | "loss"): Trigger {
  return {
    words: `When your {bets} bet ${outcome === "win" ? "wins" : "loses"}`,
    params: { bets: BETS },
    code: "",
    hook: "onPostResolve",
    value: { name: "events", type: outcome },
    each: `${outcome === "win" ? "onWins" : "onLosses"}($value, $bets, $change)`,
    gives: [...AT_ROLL, "targets"],
  };
}

function afterBets(outcome: "won" | "lost"): Trigger {
  return {
    words: `After a roll on which your {bets} bet ${outcome}`,
    params: { bets: BETS },
    code: `${outcome === "won" ? "winsOn" : "lossesOn"}(events, $bets).length > 0`,
    event: "settled",
    remembered: true,
    gives: [...AT_ROLL, "events"],
  };
}

export const TRIGGERS: Vocabulary["triggers"] = {
  betWins: betHook("win"),
  betLoses: betHook("loss"),
  diceLand: {
    words: "When the dice land",
    code: "",
    hook: "onPostRoll",
    value: { name: "roll", type: "dice" },
    gives: ["point", "skilled"],
  },
  afterRoll: { words: "After each roll", code: "", event: "roll", remembered: true, gives: AT_ROLL },
  afterWin: afterBets("won"),
  afterLoss: afterBets("lost"),
  roundEnds: { words: "When a round ends", code: "", event: "roundEnd", remembered: true },
  pointMade: { words: "When the point is made", code: "madePoint(event)", event: "roundEnd", remembered: true },
  sevenOut: { words: "After a seven-out", code: "sevenedOut(event)", event: "roundEnd", remembered: true },
  roundStarts: { words: "When a round starts", code: "", event: "roundStart" },
  betMade: {
    words: "When you make a {bets} bet",
    params: { bets: BETS },
    code: "isAmong(event.betId, $bets)",
    event: "bet",
  },
  levelBought: { words: "When you buy a level", code: "", event: "level" },
  blindStarts: { words: "When a blind starts", code: "", event: "blindStart", remembered: true },
  blindCleared: { words: "When you clear a blind", code: "", event: "blindClear", remembered: true },
  bossArrives: { words: "When a boss arrives", code: "", event: "bossStart" },
  bossBeaten: { words: "When you beat a boss", code: "event.cleared", event: "bossEnd" },
  shopCloses: { words: "When you leave the shop", code: "", event: "shopClose" },
  lastSevenOut: { words: "At your last seven-out", code: 'event.cause === "sevenOuts"', event: "aboutToLose" },
  button: button(PHASES, ["point"]),
  paidButton: { ...button(PHASES, ["point"], CASH), commands: ["pay"] },
  ...SHARED_TRIGGERS,
  shopPrice: {
    ...numberHook("shopPrice", "When the shop prices {goods}", "price", ["buying"]),
    params: { goods: list({ chip: "a chip", item: "an item", reroll: "a reroll" }, "chip", "item", "reroll") },
    code: "$goods.includes(buying)",
  },
  sevenOuts: numberHook("sevenOuts", "When a blind's seven-outs are counted", "count"),
  blindReward: {
    ...numberHook("blindReward", "When a blind pays its reward", "reward", ["target", "sevenOutsLeft"]),
    steady: false,
  },
};
