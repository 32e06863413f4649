import { BOX_NUMBERS } from "@boxman/craps";
import { list, option, plain, type Vocabulary } from "../../vocabulary.ts";
import { SHARED_CONDITIONS } from "../shared.ts";
import { FACES, TOTALS } from "./params.ts";

export const CONDITIONS: Vocabulary["conditions"] = {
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
};
