import type { Starter } from "./starter.ts";

const BETTOR_CHIP = `import { boost, defineChip, onWins, percent } from "@boxman/sdk";

// A bettor chip may resize its owner's wins, refund their losses and add score.
export default defineChip({
  id: "head-start",
  name: "Head Start",
  side: "bettor",
  icon: "checkered-flag",
  knobs: { bonus: percent(50, { max: 500 }) },
  text: "Pass bets that win on the come-out pay {bonus} more.",
  onPostResolve: (events, { point, knobs }) =>
    point === null ? onWins(events, ["pass"], (win) => boost(win, knobs.bonus)) : events,
});
`;

const SHOOTER_CHIP = `import { chance, defineChip, roll } from "@boxman/sdk";

// A shooter chip may change the dice, and knows nothing of money.
export default defineChip({
  id: "snake-oil",
  name: "Snake Oil",
  side: "shooter",
  icon: "snake",
  knobs: { odds: chance(50) },
  text: "Snake eyes have a {odds} chance to turn into an 11.",
  onPostRoll: (raw, { rng, knobs }) => (raw.total === 2 && rng.chance(knobs.odds) ? roll(5, 6) : raw),
});
`;

const TEST = `import { roll } from "@boxman/sdk";
import { callHook, win } from "@boxman/sdk/testing";
import { expect, test } from "vitest";
import headStart from "./chips/head-start.ts";
import snakeOil from "./chips/snake-oil.ts";

test("Head Start pays more on the come-out only", () => {
  expect(callHook(headStart, "onPostResolve", [win("pass", 10)], { point: null })).toEqual([win("pass", 10, 15)]);
  expect(callHook(headStart, "onPostResolve", [win("pass", 10)], { point: 4 })).toEqual([win("pass", 10)]);
});

test("Snake Oil makes an 11 when its chance comes up", () => {
  expect(callHook(snakeOil, "onPostRoll", roll(1, 1), { draws: [true] })).toEqual(roll(5, 6));
});
`;

const BET = { bet: "pass", amount: 10 };

export const craps: Starter = {
  description: "A chip for each side of the table.",
  folder: "chips",
  test: TEST,
  products: {
    "head-start": {
      code: BETTOR_CHIP,
      scenarios: {
        "pays half as much again on the come-out": [BET, { roll: [3, 4], wealth: 1015 }],
        "adds nothing when the point is made": [BET, { roll: [2, 2] }, { roll: [1, 3], wealth: 1010 }],
      },
    },
    "snake-oil": {
      code: SHOOTER_CHIP,
      scenarios: {
        "can turn snake eyes into an 11": [{ draws: [true] }, { roll: [1, 1], dice: [5, 6] }],
        "can fail to": [{ draws: [false] }, { roll: [1, 1], dice: [1, 1] }],
      },
    },
  },
};
