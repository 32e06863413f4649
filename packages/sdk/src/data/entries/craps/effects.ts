import { amount, option, plain, type Vocabulary } from "../../vocabulary.ts";
import { SHARE, SHARED_EFFECTS } from "../shared.ts";
import { FACES, LEVELLED_BET, TOTALS } from "./params.ts";

export const EFFECTS: Vocabulary["effects"] = {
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
  // This rounds the price down, and blackjack's rounds it up.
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
};
