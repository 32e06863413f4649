import { MAX_MONEY } from "@boxman/engine";
import { expect, test } from "vitest";
import { controllerWith, TestSeat } from "../../test/seat.ts";
import { blackjack } from "../game.ts";

const run = (settings, products = []) =>
  new TestSeat({
    controller: controllerWith({ "run.cores": 0, "director.odds": 0, ...settings }, products),
    mode: "run",
  });
const win = (seat, amount = 100) => seat.deal("10 9", "10 7", "", amount).act("STAND");
const lose = (seat, amount = 100) => seat.deal("10 7", "10 9", "", amount).act("STAND");

test("the limits and prices rise each stage", () => {
  const seat = run({ "run.stageRounds": 1 });
  const stages = [1, 2, 3].map(() => {
    const { limits, offers } = seat.act("FORCE_OFFER", { productId: "blackjack/gold-leaf" }).view;
    win(seat, limits.minimum);
    return [limits.minimum, limits.maximum, offers.at(-1).price];
  });
  expect(stages).toEqual([
    [25, 100, 100],
    [35, 140, 140],
    [55, 220, 180],
  ]);
});

test("the shop is shut during a hand, and never takes what the next bet needs", () => {
  const productId = "blackjack/gold-leaf";
  const buy = (seat) => seat.act("FORCE_OFFER", { productId }).refusal("BUY_ITEM", { productId });
  expect([124, 125].map((bankroll) => buy(run({ "run.bankroll": bankroll })))).toEqual([
    "INSUFFICIENT_FUNDS",
    undefined,
  ]);
  expect(buy(run({}).deal("10 9", "10 7"))).toBe("WRONG_PHASE");
});

test.each([
  ["won", win],
  ["short", lose],
])("a run that reaches its last round ends %s", (ending, play) => {
  const seat = play(run({ "run.rounds": 1, "goals.fortune.target": 1100 }));
  expect([seat.state.run.ended, seat.shown.over, seat.refusal("DEAL", { amount: 25 })]).toEqual([
    ending,
    true,
    "RUN_OVER",
  ]);
});

test("the early exit is open only while the goal is met, and borrowed money does not meet it", () => {
  const seat = run({ "goals.fortune.target": 1100 });
  expect(win(seat).refusal("CASH_OUT")).toBeUndefined();
  expect(lose(seat).refusal("CASH_OUT")).toBe("GOAL_NOT_MET");
  expect(seat.open("sharks-favour", 400).refusal("CASH_OUT")).toBe("GOAL_NOT_MET");
  expect(win(win(seat)).act("CASH_OUT").state.run).toMatchObject({ ended: "won", finalAssets: 1180 });
  expect(win(run({ "goals.fortune.target": 1100, "run.earlyExit": false })).refusal("CASH_OUT")).toBe("NO_EARLY_EXIT");
});

test("a run can be won by a goal that is not about money", () => {
  const seat = run({ "run.goal": "naturals", "goals.naturals.target": 2 });
  lose(lose(lose(seat.deal("A K", "9 9", "", 25))));
  expect(seat.moves("CASH_OUT")[0].reason).toBe("Be paid for 2 naturals first: you are at 1.");
  expect(seat.deal("A K", "9 9", "", 25).act("CASH_OUT").state.run).toMatchObject({ ended: "won", finalAssets: 774 });
});

test("a side goal pays once", () => {
  const seat = run({ "goals.streak.target": 2 });
  expect([win(seat).bankroll, win(seat).bankroll, win(seat).bankroll]).toEqual([1100, 1275, 1375]);
});

test("losing everything is a bust, and Mister Green does not come", () => {
  const seat = lose(run({ "run.bankroll": 100 }));
  expect([seat.state.run.ended, seat.bankroll]).toEqual(["bust", 0]);
});

test("a gain past the most that money can be is clipped, and wins the run", () => {
  const jackpot = {
    id: "jackpot",
    name: "Jackpot",
    text: "For a test.",
    kind: "core",
    settlement: (settled) => ({ ...settled, payout: MAX_MONEY }),
  };
  const seat = win(run({}, [jackpot]).grant("test/jackpot"));
  expect([seat.state.run.ended, seat.bankroll, seat.view.hands[0].outcome.payout]).toEqual([
    "won",
    MAX_MONEY,
    MAX_MONEY - 1000,
  ]);
});

test("a profile whose goal cannot be met in its rounds is refused", () => {
  const conflicts = blackjack.profileConflicts({ "blackjack.run.goal": "survival", "blackjack.run.rounds": 10 });
  expect(conflicts.map(({ key }) => key)).toEqual(["blackjack.goals.survival.target"]);
});
