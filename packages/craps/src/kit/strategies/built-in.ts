import type { StrategyFile } from "./format.ts";

type Bets = StrategyFile["bets"];

const PASS: Bets = [{ bet: "pass", amount: 10 }];
const PASS_ODDS: Bets = [...PASS, { bet: "pass-odds", amount: "full" }];
const DONT: Bets = [{ bet: "dont-pass", amount: 10 }];
const DONT_ODDS: Bets = [...DONT, { bet: "dont-pass-odds", amount: "full" }];

function come(prefix: "" | "dont-", limit?: number): Bets {
  return [
    { bet: `${prefix}come`, amount: 10, limit },
    { bet: `${prefix}come-odds`, amount: "full" },
  ];
}

function place(...numbers: number[]): Bets {
  return numbers.map((number) => ({
    bet: `place-${number}`,
    amount: number === 6 || number === 8 ? 12 : 10,
    when: "point",
  }));
}

export const STRATEGIES: Readonly<Record<string, StrategyFile & { readonly about: string }>> = {
  pass: { about: "10 on the pass line", bets: PASS },
  "pass-odds": { about: "10 on the pass line, with full odds", bets: PASS_ODDS },
  "pass-come-odds": {
    about: "Pass with full odds, and a come bet with full odds on every roll",
    bets: [...PASS_ODDS, ...come("")],
  },
  "three-point-molly": { about: "Pass and two come bets, all with full odds", bets: [...PASS_ODDS, ...come("", 2)] },
  dont: { about: "10 on don't pass", bets: DONT },
  "dont-odds": { about: "10 on don't pass, with full odds", bets: DONT_ODDS },
  "three-point-dolly": {
    about: "Don't pass and two don't come bets, all with full odds",
    bets: [...DONT_ODDS, ...come("dont-", 2)],
  },
  "place-6-8": { about: "12 each placed on the 6 and 8", bets: place(6, 8) },
  inside: { about: "The 5, 6, 8 and 9 placed", bets: place(5, 6, 8, 9) },
  across: { about: "Every box number placed", bets: place(4, 5, 6, 8, 9, 10) },
  "iron-cross": {
    about: "The 5, 6 and 8 placed, and 5 on the field, while there is a point",
    bets: [...place(5, 6, 8), { bet: "field", amount: 5, when: "point" }],
  },
  field: { about: "10 on the field on every roll", bets: [{ bet: "field", amount: 10 }] },
  hardways: { about: "5 on each hardway", bets: [{ bet: "hard", amount: 5, when: "point" }] },
  "long-shots": {
    about: "5 each on fire, small, tall and all",
    bets: [{ bet: "bonus", amount: 5 }],
  },
  martingale: {
    about: "Pass, doubled after each loss up to 2,560",
    bets: [{ bet: "pass", amount: [10, 20, 40, 80, 160, 320, 640, 1280, 2560], onLoss: "next" }],
  },
  paroli: {
    about: "Pass, doubled after each win, for three wins",
    bets: [{ bet: "pass", amount: [10, 20, 40], onWin: "next" }],
  },
  fibonacci: {
    about: "Pass, one step up the Fibonacci numbers after a loss and two down after a win",
    bets: [{ bet: "pass", amount: [10, 10, 20, 30, 50, 80, 130, 210, 340, 550], onLoss: "next", onWin: "back-two" }],
  },
  dalembert: {
    about: "Pass, 10 more after a loss and 10 less after a win, up to 100",
    bets: [
      { bet: "pass", amount: [10, 20, 30, 40, 50, 60, 70, 80, 90, 100], onLoss: "next", onWin: "back", atEnd: "stay" },
    ],
  },
  "one-three-two-six": {
    about: "Pass at 10, 30, 20 and 60 through a run of wins",
    bets: [{ bet: "pass", amount: [10, 30, 20, 60], onWin: "next" }],
  },
  "regress-6-8": {
    about: "30 each on the 6 and 8, down to 12 after one hit and taken down after three, for each shooter",
    bets: [{ bet: ["place-6", "place-8"], amount: [30, 12, 12, 0], onWin: "next", together: true, when: "point" }],
  },
  "press-6-8": {
    about: "The 6 and 8 placed, each pressed by 6 after a win, up to 60",
    bets: [6, 8].map((number) => ({
      bet: `place-${number}`,
      amount: [12, 18, 24, 30, 36, 42, 48, 54, 60],
      onWin: "next",
      atEnd: "stay",
      when: "point",
    })),
  },
};
