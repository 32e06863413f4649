import { BET_FAMILIES, BOX_NUMBERS, craps, RuleBook } from "@boxman/craps";
import type { Game } from "@boxman/engine";
import {
  BOOSTER,
  button,
  CASH,
  MODIFIER,
  numberHook,
  SHARED_CONDITIONS,
  SHARED_EFFECTS,
  SHARED_QUANTITIES,
  SHARED_TRIGGERS,
  UPGRADE,
} from "./shared-entries.ts";
import { amount, list, type Options, option, plain, type Trigger, type Vocabulary } from "./vocabulary.ts";

const CASINO_BETS = new RuleBook("casino").bets;
const spoken = (id: string): string => id.replaceAll("-", " ").replace("dont", "don't");
const named = (ids: readonly string[]): Options => Object.fromEntries(ids.map((id) => [id, spoken(id)]));

const BETS = list(
  {
    any: ["any", "ANY_BET"],
    line: ["pass-side", "LINE_BETS"],
    "come-side": ["come-side", "COME_BETS"],
    "dont-side": ["don't-side", "DONT_BETS"],
    "long-shot": ["long-shot", "LONG_SHOTS"],
    ...named([...BET_FAMILIES, ...CASINO_BETS.map(({ id }) => id)]),
  },
  "any",
);
const LEVELLED_BET = option({
  ...named(CASINO_BETS.filter(({ id, level }) => level === id).map(({ id }) => id)),
  chosen: ["a bet that you choose", '@bet ?? ""'],
});
const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const FACES = [1, 2, 3, 4, 5, 6];
const PHASES = list(
  { "come-out": "on the come-out", point: "during a point", ended: "between rounds" },
  "come-out",
  "point",
);
const AT_ROLL = ["roll", "point"];
const SHARE = amount("percent", 25);
const PAYS_MORE = { betWins: "boost" };
const BENDS_DICE = { diceLand: "harden" };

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

export const CRAPS: Vocabulary = {
  game: craps as Game,
  sorts: [
    { name: "Bettor chip", about: "Changes what bets pay.", kind: "permanent", side: "bettor", starts: PAYS_MORE },
    { name: "Shooter chip", about: "Bends the dice.", kind: "permanent", side: "shooter", starts: BENDS_DICE },
    { name: "Item", about: "Does something once, when used.", kind: "consumable", starts: { used: "raiseLevel" } },
    {
      name: "Bettor item",
      about: "Changes what one roll pays.",
      kind: "consumable",
      side: "bettor",
      starts: PAYS_MORE,
    },
    { name: "Shooter item", about: "Bends one roll.", kind: "consumable", side: "shooter", starts: BENDS_DICE },
    {
      name: "Permanent",
      about: "Takes a slot, and may touch the run.",
      kind: "permanent",
      starts: { blindReward: "addReward" },
    },
    { name: "Core", about: "Is picked as a run begins.", kind: "core", side: "bettor", starts: PAYS_MORE },
    {
      name: "Shooter core",
      about: "Is a core that bends the dice.",
      kind: "core",
      side: "shooter",
      starts: BENDS_DICE,
    },
    { ...UPGRADE, starts: { shopSlots: "add" } },
    BOOSTER,
    { ...MODIFIER, side: "bettor", starts: PAYS_MORE },
  ],
  reads: ["ante", "neighbours", "faces", "bankroll", "wins", "layout", "levels", "owned", "used", "blind"],
  triggers: {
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
  },
  conditions: {
    total: {
      words: "the total is {totals}",
      params: { totals: list(plain(TOTALS), "7") },
      code: "$totals.includes(roll.total)",
    },
    pair: { words: "the dice are a pair", code: "isPair(roll)" },
    easyWay: { words: "the roll is an easy 4, 6, 8 or 10", code: "isEasyWay(roll)" },
    odd: { words: "the total is odd", code: "roll.total % 2 === 1" },
    showsFace: {
      words: "a die shows a {face}",
      params: { face: option(plain(FACES)) },
      code: "roll.dice.includes($face)",
    },
    comeOut: { words: "it is the come-out", code: "point === null" },
    pointIs: {
      words: "the point is {numbers}",
      params: { numbers: list(plain(BOX_NUMBERS), "4", "10") },
      code: "$numbers.includes(point ?? 0)",
    },
    makesPoint: { words: "the roll makes the point", code: "roll.total === point" },
    isSevenOut: { words: "the roll is a seven-out", code: "isSevenOut(roll, point)" },
    skilled: { words: "the throw is within its windows", code: "skilled" },
    underBoss: { words: "a boss is in force", code: "blind.boss !== null" },
    ...SHARED_CONDITIONS,
  },
  effects: {
    boost: {
      words: "it pays {bonus} more",
      params: { bonus: amount("percent", 50) },
      code: "boost($value, $bonus)",
      changes: ["win"],
    },
    multiply: {
      words: "it pays {factor}",
      params: { factor: amount("times", 2) },
      code: "multiply($value, $factor)",
      changes: ["win"],
    },
    addPayout: {
      words: "it pays an extra {tip}",
      params: { tip: amount("money", 50) },
      code: "addPayout($value, $tip)",
      changes: ["win"],
    },
    addShareOfStake: {
      words: "it also pays {share} of its stake",
      params: { share: SHARE },
      code: "addShareOfStake($value, $share)",
      changes: ["win"],
    },
    refund: {
      words: "{share} of what is still lost comes back",
      params: { share: SHARE },
      code: "refund($value, $share)",
      changes: ["loss"],
    },
    addScore: {
      words: "it scores an extra {points}",
      params: { points: amount("money", 100) },
      code: "addScore($value, $points)",
      changes: ["win", "loss"],
    },
    landOn: {
      words: "they land on {total}",
      params: { total: option(plain(TOTALS)) },
      code: "rollOf($total)",
      changes: ["dice"],
    },
    landOnPoint: {
      words: "they land on the point, if there is one",
      code: "(point === null ? $value : rollOf(point))",
      changes: ["dice"],
    },
    nudge: {
      words: "they are tipped {way} by one",
      params: { way: option({ up: ["up", "1"], down: ["down", "-1"] }) },
      code: "nudge($value, $way)",
      changes: ["dice"],
    },
    turnOver: { words: "they are turned over", code: "turnOver($value)", changes: ["dice"] },
    harden: { words: "an easy total lands the hard way", code: "harden($value)", changes: ["dice"] },
    throwAgain: { words: "they are thrown again", code: "throwAgain(rng, faces)", changes: ["dice"] },
    discount: {
      words: "it costs {discount} less",
      params: { discount: amount("percent", 25, { max: 100 }) },
      code: "percentOf($value, 100 - $discount)",
      changes: ["price"],
    },
    addReward: {
      words: "it pays an extra {tip}",
      params: { tip: amount("money", 50) },
      code: "$value + $tip",
      changes: ["reward"],
    },
    addShareOfTarget: {
      words: "it also pays {share} of the target",
      params: { share: amount("percent", 5) },
      code: "$value + percentOf(target, $share)",
      changes: ["reward"],
    },
    ...SHARED_EFFECTS,
    gainShareOfTarget: {
      words: "you gain {share} of the target",
      params: { share: amount("percent", 10, { max: 1000 }) },
      code: "gainShareOfTarget($share)",
    },
    raiseLevel: {
      words: "the level of {bet} rises by {levels}",
      params: { bet: LEVELLED_BET, levels: amount("count", 1, { max: 100 }) },
      code: "raiseLevel($bet, $levels)",
    },
    addSevenOuts: {
      words: "this blind's seven-outs rise by {extra}",
      params: { extra: amount("count", 1, { max: 100 }) },
      code: "addSevenOuts($extra)",
    },
    scaleTarget: {
      words: "the target becomes {share} of what it was",
      params: { share: amount("percent", 150, { min: 1, max: 1000 }) },
      code: "scaleTarget($share)",
    },
    dismissBoss: { words: "the boss is lifted", code: "dismissBoss()" },
    dealBoss: {
      words: "another boss is dealt for {blind}",
      params: { blind: option({ next: "the next blind", now: "this blind" }) },
      code: "dealBoss($blind)",
    },
    returnBet: { words: "a bet that you choose comes back", code: 'returnBet(@position ?? "")' },
    giveChip: {
      words: "you get a {rarity} chip",
      params: { rarity: option(plain(["common", "uncommon", "rare", "legendary"])) },
      code: "giveChip($rarity)",
    },
    copyChip: { words: "you get a fresh copy of a chip that you choose", code: 'copyChip(@chip ?? "")' },
    cashChip: {
      words: "a chip that you choose is cashed for {share} of its cost",
      params: { share: amount("percent", 150, { max: 1000 }) },
      code: 'cashChip(@chip ?? "", $share)',
    },
    setFace: {
      words: "{face} becomes {number}",
      params: {
        face: option({
          ...Object.fromEntries(
            [1, 2].flatMap((die) => FACES.map((face) => [`${die}-${face}`, `face ${face} of die ${die}`])),
          ),
          chosen: ["a face that you choose", "@face"],
        }),
        number: option({
          ...Object.fromEntries(FACES.map((face) => [face, [`a ${face}`, String(face)]])),
          chosen: ["a number that you choose", "@number"],
        }),
      },
      code: "setFace($face, $number)",
    },
  },
  quantities: {
    ...SHARED_QUANTITIES,
    total: { words: "the total of the dice", each: "pip on the dice", code: "roll.total" },
    diceShowing: {
      words: "the number of dice that show a {face}",
      each: "die that shows a {face}",
      params: { face: option(plain(FACES)) },
      code: "roll.dice.filter((each) => each === $face).length",
    },
    stake: { words: "its stake", each: "1 of its stake", code: "bet.stake" },
    betsWon: {
      words: "the number of {bets} bets that won",
      each: "{bets} bet that won on this roll",
      params: { bets: BETS },
      code: "winsOn(events, $bets).length",
    },
    betsLost: {
      words: "the number of {bets} bets that lost",
      each: "{bets} bet that lost on this roll",
      params: { bets: BETS },
      code: "lossesOn(events, $bets).length",
    },
    betsUp: {
      words: "the number of your {bets} bets that are up",
      each: "{bets} bet that you have up",
      params: { bets: BETS },
      code: "countBets(layout, $bets)",
    },
    betsEverWon: {
      words: "the number of different {bets} bets that you have won",
      each: "different {bets} bet that you have ever won",
      params: { bets: BETS },
      code: "countBets(wins, $bets)",
    },
    ante: { words: "the ante", each: "ante", code: "ante" },
    target: { words: "the target", each: "1 of the target", code: "blind.target" },
    sevenOutsLeft: {
      words: "the number of seven-outs left",
      each: "seven-out left",
      code: "(blind.sevenOutsLeft ?? 0)",
    },
    items: {
      words: "the number of your items",
      each: "item that you hold",
      code: 'owned.filter((each) => each.kind === "consumable").length',
    },
  },
};
