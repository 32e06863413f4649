import { expect, test } from "vitest";
import { controllerWith, TestSeat } from "../../test/seat.ts";
import { terminal } from "../kit/terminal.ts";

const controller = controllerWith({ "run.cores": 0, "director.odds": 0 });
const inRun = () => new TestSeat({ controller, mode: "run" });
const tie = (seat) => seat.deal("10 8", "10 8", "", 40).act("STAND");
const financial = (side, hooks) => ({ id: "odd", name: "Odd", text: "For a test.", kind: "financial", side, ...hooks });

test("a benched loan is still owed when due, without its interest", () => {
  const seat = inRun().open("house-marker", 400).send({ type: "BENCH_PRODUCT", productId: "blackjack/house-marker" });
  expect([seat.bankroll, seat.view.run.netAssets]).toEqual([1400, 1000]);
  for (let round = 0; round < 5; round++) tie(seat);
  expect([seat.bankroll, seat.view.positions]).toEqual([1000, []]);
});

test("a benched investment is refunded at cost, and leaves the bank's shelf", () => {
  const seat = inRun().open("penny-stock", 400).grant("penny-stock");
  seat.send({ type: "BENCH_PRODUCT", productId: "blackjack/penny-stock" });
  expect([seat.bankroll, seat.view.positions]).toEqual([1000, []]);
  expect(seat.state.shop.bank).not.toContain("blackjack/penny-stock");
});

test("a loan that would owe less than it lends is benched before it pays out", () => {
  const gift = financial("loan", { onOpen: () => ({ rounds: 1, owed: 1, consequence: "seize" }) });
  const seat = new TestSeat({ controller: controllerWith({}, [gift]) }).open("test/odd", 100);
  expect([seat.bankroll, seat.events.at(-1)]).toEqual([
    1000,
    { type: "BENCHED", product: "test/odd", code: "INVALID_TERMS", line: expect.stringContaining("Odd") },
  ]);
});

test("an investment can lose its principal and no more", () => {
  const ruin = financial("investment", { onOpen: () => ({ rounds: 1 }), onMature: () => -1e9 });
  expect(tie(new TestSeat({ controller: controllerWith({}, [ruin]) }).open("test/odd", 100)).bankroll).toBe(900);
});

test("the credit limit covers all loans together", () => {
  const seat = inRun().open("house-marker", 250).grant("pawn-ticket");
  const borrow = (amount) => seat.refusal("OPEN_POSITION", { productId: "blackjack/pawn-ticket", amount });
  expect([borrow(99), borrow(150), borrow(151)]).toEqual(["INVALID_AMOUNT", undefined, "ABOVE_MAXIMUM"]);
});

test("an investment that matures pays a loan that is due in the same round", () => {
  const seat = inRun().open("sharks-favour", 400);
  for (let round = 0; round < 5; round++) tie(seat);
  seat.open("cage-deposit", 700);
  for (let round = 0; round < 3; round++) seat.deal("10 7", "10 8", "", 140).act("STAND");
  expect([seat.state.run.ended, seat.view.positions, seat.bankroll]).toEqual([null, [], 280 + 784 - 420]);
});

test("a player with no cash is not bust while there is an investment to withdraw", () => {
  const seat = new TestSeat({ controller: controllerWith({ "run.cores": 0, "run.bankroll": 200 }), mode: "run" });
  seat.open("cage-deposit", 100).deal("10 7", "10 8").act("STAND");
  expect([seat.state.run.ended, seat.moves("DEAL")[0].code]).toEqual([null, "INSUFFICIENT_FUNDS"]);
  expect(seat.act("CLOSE_POSITION", { uid: seat.view.positions[0].uid }).bankroll).toBe(80);
});

test("a player whose only money is invested is told to withdraw it", () => {
  const seat = new TestSeat({ controller: controllerWith({ "run.cores": 0, "run.bankroll": 600 }), mode: "run" });
  seat.open("cage-deposit", 500).deal("10 6", "10 7").act("STAND");
  const reason = "All your money is invested. Withdraw Cage Deposit to keep playing.";
  expect(seat.moves("DEAL")).toMatchObject([{ enabled: false, reason }]);
  expect(terminal.hints(seat.moves(), { dim: String, yellow: String })).toContain(reason);
  expect(seat.act("CLOSE_POSITION", { uid: seat.view.positions[0].uid }).moves("DEAL")[0].enabled).toBe(true);
});

test("the loan that ended a run is shown as overdue", () => {
  const loan = financial("loan", { onOpen: () => ({ rounds: 1, owed: 9000, consequence: "foreclose" }) });
  const seat = new TestSeat({ controller: controllerWith({ "run.cores": 0 }, [loan]), mode: "run" });
  const paint = new Proxy({}, { get: () => String });
  const shown = () => terminal.draw(seat.view, "Ann", paint).find((line) => line.startsWith("Odd"));
  seat.open("test/odd", 200);
  expect(shown()).toContain("9,000 due after this round");
  tie(seat);
  expect(shown()).toContain("9,000 overdue");
});

test("a count of one is worded in the singular", () => {
  const ones = { "bank.positions": 1, "goals.streak.target": 1, "goals.naturals.target": 1, "goals.doubles.target": 1 };
  const seat = new TestSeat({ controller: controllerWith({ "run.cores": 0, ...ones }), mode: "run" });
  expect(seat.view.run.sideGoals.map(({ text }) => text)).toEqual([
    "Win 1 hand without a loss",
    "Be paid for 1 natural",
    "Win 1 doubled hand",
    "Win a hand of 5 cards or more",
  ]);
  const [{ reason }] = seat.open("cage-deposit", 200).grant("penny-stock").moves("OPEN_POSITION");
  expect(reason).toBe("The bank allows you 1 open position.");
});
