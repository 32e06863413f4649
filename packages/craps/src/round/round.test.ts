import { describe, expect, test } from "vitest";
import { RuleBook } from "../bets/rule-book.ts";
import { Round } from "./round.ts";

const CASINO = new RuleBook("casino");
const QUICK = new RuleBook("quick");
const pair = (total) => (total <= 7 ? [1, total - 1] : [6, total - 6]);
const scripted = (rules, ...totals) => Round.scripted(totals.map(pair), rules);
const results = (round) => round.settle().map(({ betId, kind, payout }) => `${betId} ${kind} ${payout}`);

describe.each([CASINO, QUICK])("under $ruleSet rules", (rules) => {
  test.each([
    ["natural", [7], "win 10", "loss 0"],
    ["natural", [11], "win 10", "loss 0"],
    ["craps", [2], "loss 0", "win 10"],
    ["craps", [3], "loss 0", "win 10"],
    ["craps", [12], "loss 0", "push 0"],
    ["winner", [4, 11, 2, 9, 4], "win 10", "loss 0"],
    ["seven_out", [10, 12, 7], "loss 0", "win 10"],
  ])("%s on %j: pass is a %s and don't pass a %s", (ending, totals, pass, dont) => {
    const round = scripted(rules, ...totals);
    round.place("pass", 10);
    round.place("dont-pass", 10);
    for (const _ of totals.slice(1)) {
      round.roll();
      expect([round.finished, round.settle()]).toEqual([false, []]);
    }
    round.roll();
    expect([round.finished, round.ending, round.point]).toEqual([true, ending, null]);
    expect(results(round)).toEqual([`pass ${pass}`, `dont-pass ${dont}`]);
  });

  test.each([4, 5, 6, 8, 9, 10])("a come-out %i sets the point, with or without a line bet", (total) => {
    const round = scripted(rules, total);
    expect(round.roll()).toEqual({ dice: pair(total), total });
    expect([round.point, round.finished]).toEqual([total, false]);
  });

  test.each(Object.entries({ 2: 20, 3: 10, 4: 10, 5: 0, 6: 0, 7: 0, 8: 0, 9: 10, 10: 10, 11: 10, 12: 20 }))(
    "10 on the field pays, on a %s, %i",
    (total, payout) => {
      const round = scripted(rules, 4, Number(total));
      round.roll();
      round.place("field", 10);
      round.roll();
      expect(results(round)).toEqual([`field ${payout > 0 ? "win" : "loss"} ${payout}`]);
    },
  );
});

test("a round made with no arguments has quick rules and dice of its own", () => {
  const firstRolls = () => Array.from({ length: 30 }, () => new Round().roll().total).join();
  expect(new Round().offers()).toEqual(["pass", "dont-pass"]);
  expect(firstRolls()).not.toBe(firstRolls());
});

test("scripted dice throw when asked for one more, and refuse a face that no die has", () => {
  const round = Round.scripted([[2, 2]]);
  round.roll();
  expect(() => round.roll()).toThrow("The script has only 1 roll.");
  expect(() => Round.scripted([[0, 7]])).toThrow("a face is 1 to 6");
});

test("settling is pure, and a payout names its bet and splits its stake", () => {
  const round = scripted(QUICK, 7);
  round.place("pass", 10);
  round.place("pass", 5);
  round.roll();
  const payouts = [{ betId: "pass", kind: "win", stake: 15, payout: 15, principalReturned: 15, principalLost: 0 }];
  expect([round.settle(), round.settle()]).toEqual([payouts, payouts]);
});

describe("offers", () => {
  const ALWAYS = /^(place|buy|lay|hard|big|hop)-|^(field|any-7|any-craps|two|three|eleven|twelve|horn|world|c-and-e)$/;
  const changing = (round) => round.offers().filter((id) => !ALWAYS.test(id));

  test("quick rules offer the line on the come-out, then come, don't come and the field", () => {
    const round = scripted(QUICK, 6, 6);
    expect(round.offers()).toEqual(["pass", "dont-pass"]);
    round.roll();
    expect(round.offers()).toEqual(["come", "dont-come", "field"]);
    round.roll();
    expect(round.offers()).toEqual([]);
  });

  test("casino rules offer the line and the bonus bets to a new shooter, and come, put and odds on a point", () => {
    const round = scripted(CASINO, 6);
    expect(changing(round)).toEqual(["pass", "dont-pass", "fire", "small", "tall", "all"]);
    round.place("pass", 10);
    round.roll();
    expect(changing(round)).toEqual([
      "pass-odds",
      "come",
      "dont-come",
      "put-4",
      "put-5",
      "put-6",
      "put-8",
      "put-9",
      "put-10",
    ]);
    expect(round.offers().filter((id) => ALWAYS.test(id))).toHaveLength(55);
  });

  test("after a come-out seven the shooter is not new, so small, tall and all are offered and fire is not", () => {
    const round = scripted(CASINO, 7);
    round.roll();
    round.next();
    expect(changing(round)).toEqual(["pass", "dont-pass", "small", "tall", "all"]);
  });
});

describe("standing bets", () => {
  function withComeBets(rules, ...totals) {
    const round = scripted(rules, 6, ...totals);
    round.roll();
    round.place("come", 10);
    round.place("dont-come", 10);
    return round;
  }

  test.each([
    [11, ["come win 10", "dont-come loss 0"]],
    [2, ["come loss 0", "dont-come win 10"]],
    [3, ["come loss 0", "dont-come win 10"]],
    [12, ["come loss 0", "dont-come push 0"]],
  ])("under quick rules come bets wait through a 9, and a %i decides them", (total, expected) => {
    const round = withComeBets(QUICK, 9, 9, total);
    for (const _ of [9, 9]) {
      round.roll();
      expect(results(round)).toEqual([]);
    }
    round.roll();
    expect(results(round)).toEqual(expected);
  });

  test.each([6, 7])("under quick rules all that stands is lost when a %i ends the round", (total) => {
    const round = withComeBets(QUICK, total);
    round.roll();
    expect(results(round)).toEqual(["come loss 0", "dont-come loss 0"]);
  });

  test("under casino rules come bets travel, and carry into the next round", () => {
    const round = withComeBets(CASINO, 9, 6, 9);
    round.roll();
    round.roll();
    expect([round.finished, results(round)]).toEqual([true, []]);
    round.next();
    round.roll();
    expect(results(round)).toEqual(["come-9 win 10", "dont-come-9 loss 0"]);
  });

  test("a come bet that travels to a number does not join the one that the roll pays", () => {
    const round = withComeBets(CASINO, 9, 9, 9);
    round.roll();
    round.place("come", 25);
    round.roll();
    expect(results(round)).toEqual(["come-9 win 10", "dont-come-9 loss 0"]);
    round.roll();
    expect(results(round)).toEqual(["come-9 win 25"]);
  });
});
