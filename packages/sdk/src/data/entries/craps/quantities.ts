import { option, plain, type Vocabulary } from "../../vocabulary.ts";
import { SHARED_QUANTITIES } from "../shared.ts";
import { BETS, FACES } from "./params.ts";

export const QUANTITIES: Vocabulary["quantities"] = {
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
};
