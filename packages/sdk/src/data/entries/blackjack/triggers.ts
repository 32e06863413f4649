import { amount, list, option, type Trigger, type Vocabulary } from "../../vocabulary.ts";
import { button, CASH, numberHook, SHARE, SHARED_TRIGGERS } from "../shared.ts";

const RESULTS = { win: "wins", loss: "loses", push: "pushes" };
const SHOWDOWN = ["reason", "hand", "dealer"];
const PHASES = list(
  {
    playing: "while you play a hand",
    betting: "before the deal",
    insurance: "when insurance is offered",
    busted: "when a hand has just bust",
  },
  "playing",
);
const ROUNDS = amount("count", 4, { min: 1, max: 100 });
const OWED = "rounds: $rounds, owed: percentOf(principal, 100 + $interest)";

/** Makes the trigger that gives a financial product its terms. It takes no effects. */
function opening(side: string, words: string, params: Trigger["params"], terms: string): Trigger {
  const input = { name: "principal", start: `{ ${terms} }` };
  return { words, params: { rounds: ROUNDS, ...params }, code: "", hook: "onOpen", input, kinds: ["financial"], side };
}

export const TRIGGERS: Vocabulary["triggers"] = {
  handIsPaid: {
    words: "When your hand {results}",
    params: { results: list(RESULTS, "win") },
    code: "$results.includes(settlement.result)",
    hook: "settlement",
    value: { name: "settlement", type: "hand" },
    gives: SHOWDOWN,
  },
  afterHand: {
    words: "After your hand {results}",
    params: { results: list(RESULTS, "win") },
    code: "$results.includes(settlement.result)",
    event: "settled",
    remembered: true,
    gives: ["settlement", ...SHOWDOWN],
  },
  dealt: { words: "When a round is dealt", code: "", event: "deal", remembered: true, gives: ["stake"] },
  cardDrawn: { words: "When your hand gets a card", code: "", event: "draw", gives: ["card"] },
  roundEnds: { words: "When a round ends", code: "", event: "roundEnd", remembered: true },
  stageStarts: { words: "When a stage starts", code: "", event: "stageStart" },
  stageCleared: { words: "When you clear a stage", code: "", event: "stageClear" },
  ruleStarts: { words: "When a house rule comes into force", code: "", event: "ruleStart" },
  shoeEdited: { words: "When the shoe is edited", code: "", event: "shoeEdit" },
  short: { words: "When your last round leaves you short", code: 'event.cause === "short"', event: "aboutToLose" },
  button: button(PHASES, ["stake"]),
  paidButton: button(PHASES, ["stake"], CASH),
  ...SHARED_TRIGGERS,
  bustLimit: numberHook("bustLimit", "When your bust limit is worked out", "count"),
  cardValue: { ...numberHook("cardValue", "When one of your cards is counted", "values", ["card"]) },
  handTotal: numberHook("recognition", "When your hand is counted", "total", ["hand"]),
  natural: numberHook("natural", "When your hand is looked at", "natural", ["hand"]),
  surrenderRate: numberHook("surrenderRate", "When you surrender", "rate", ["hand"]),
  doubleMultiplier: numberHook("doubleMultiplier", "When a double's multiplier is worked out", "count", ["hand"]),
  shopPrice: numberHook("shopPrice", "When the shop prices a product", "price"),
  freeRerolls: numberHook("freeRerolls", "When your free rerolls are counted", "count"),
  investmentGains: {
    ...numberHook("investmentProfit", "When an investment makes a profit", "profit"),
    code: "value > 0",
    steady: false,
  },
  invested: opening("investment", "It matures after {rounds} rounds", {}, "rounds: $rounds"),
  matures: {
    words: "When it matures",
    code: "",
    hook: "onMature",
    value: { name: "profit", type: "maturity" },
    input: { name: "position", start: "0" },
    kinds: ["financial"],
    side: "investment",
  },
  lent: opening(
    "loan",
    "After {rounds} rounds you owe it with {interest} interest. If you cannot pay, {consequence}",
    { interest: SHARE, consequence: option({ seize: "the bank sells what you own", foreclose: "the run is over" }) },
    `${OWED}, consequence: $consequence`,
  ),
  lentCompounding: opening(
    "loan",
    "After {rounds} rounds you owe it with {interest} interest. If you cannot pay, the debt grows by {penalty} a round",
    { interest: SHARE, penalty: amount("percent", 20, { min: 1, max: 1000 }) },
    `${OWED}, consequence: "compound", penalty: $penalty`,
  ),
};
