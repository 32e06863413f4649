import { describe, expect, test } from "vitest";
import { controllerWith, TestSeat } from "../../test/seat.ts";

const under = (settings) => new TestSeat({ controller: controllerWith(settings) });
const reasons = (seat) => seat.view.hands.map(({ outcome }) => outcome?.reason);

describe("with no products, the table is the classic game", () => {
  test.each([
    ["a higher total wins even money", "10 9", "10 8", "", "STAND", "higher", 100],
    ["a lower total loses", "10 7", "10 8", "", "STAND", "lower", -100],
    ["a tie pushes", "10 8", "9 9", "", "STAND", "tie", 0],
    ["the dealer draws to 16", "10 8", "10 6", "3", "STAND", "lower", -100],
    ["the dealer's bust pays any hand that stands", "2 3", "10 6", "6", "STAND", "dealer-bust", 100],
    ["the dealer stands on soft 17", "10 8", "6 A", "4", "STAND", "higher", 100],
    ["the dealer's soft hand turns hard and draws on", "10 8", "5 A", "K 3", "STAND", "lower", -100],
    ["a bust loses, whatever the dealer would draw", "10 6", "10 6", "K K", "HIT", "bust", -100],
    ["21 stands by itself, and is no natural", "5 6", "10 9", "K", "HIT", "higher", 100],
    ["a natural pays 3 to 2", "A K", "10 9", "", "", "natural", 150],
    ["a dealer with a ten looks for a natural before any play", "6 5", "K A", "", "", "dealer-natural", -100],
    ["two naturals push", "A K", "K A", "", "", "tie", 0],
    ["a double takes one card for twice the stake", "6 5", "10 7", "2", "DOUBLE", "lower", -200],
    ["surrender returns half", "10 6", "10 9", "", "SURRENDER", "surrender", -50],
    ["insurance pays 2 to 1", "10 9", "A K", "", "INSURE", "dealer-natural", 0],
    ["lost insurance leaves the hand to be played", "10 9", "A 7", "", "INSURE STAND", "higher", 50],
    ["an insured natural gets even money if the dealer has one", "A K", "A K", "", "INSURE", "tie", 100],
    ["and even money if not", "A K", "A 9", "", "INSURE", "natural", 100],
    [
      "surrender is late: a natural takes the whole bet",
      "10 6",
      "A K",
      "",
      "DECLINE_INSURANCE",
      "dealer-natural",
      -100,
    ],
  ])("%s", (_rule, player, dealer, next, plays, reason, net) => {
    const seat = new TestSeat().deal(player, dealer, next);
    for (const play of plays.match(/\S+/g) ?? []) seat.act(play);
    expect([seat.view.phase, reasons(seat), seat.bankroll]).toEqual(["betting", [reason], 1000 + net]);
  });

  test.each([
    ["a bust", "10 6", "K", "HIT"],
    ["a surrender", "10 6", "", "SURRENDER"],
    ["a natural", "A K", "", undefined],
  ])("the dealer draws no card against %s", (_what, player, next, play) => {
    const seat = new TestSeat().deal(player, "5 4", next);
    if (play) seat.act(play);
    expect(seat.view.dealer.cards).toEqual(["5S", "4S"]);
  });

  test("payouts and refunds round down", () => {
    expect(new TestSeat().deal("A K", "9 9", "", 15).bankroll).toBe(1022);
    expect(new TestSeat().deal("10 6", "9 9", "", 15).act("SURRENDER").bankroll).toBe(992);
  });

  test("a split hand gets its second card in its turn, may double, and is settled by itself", () => {
    const seat = new TestSeat().deal("8 8", "10 8", "3 K 9").act("SPLIT");
    expect(seat.view.hands.map(({ cards }) => cards)).toEqual([["8S", "3S"], ["8S"]]);
    expect(seat.refusal("SURRENDER")).toBe("CANNOT_SURRENDER");
    seat.act("DOUBLE").act("STAND");
    expect([reasons(seat), seat.bankroll]).toEqual([["higher", "lower"], 1100]);
  });

  test("unlike tens can be split, to four hands and no more", () => {
    const seat = new TestSeat().deal("K 10", "9 8", "Q J K").act("SPLIT").act("SPLIT").act("SPLIT");
    expect([seat.view.hands.length, seat.bankroll, seat.refusal("SPLIT")]).toEqual([4, 600, "CANNOT_SPLIT"]);
  });

  test("split aces get one card each, are not split again, and make 21 but no natural", () => {
    const seat = new TestSeat().deal("A A", "10 8", "K A").act("SPLIT");
    expect([reasons(seat), seat.bankroll]).toEqual([["higher", "lower"], 1000]);
  });

  test("after a hit there is no double, split or surrender", () => {
    const seat = new TestSeat().deal("2 2", "10 8", "2").act("HIT");
    expect(seat.moves("DOUBLE", "SPLIT", "SURRENDER").map(({ code }) => code)).toEqual([
      "CANNOT_DOUBLE",
      "CANNOT_SPLIT",
      "CANNOT_SURRENDER",
    ]);
  });

  test("a double, a split and insurance each need the money", () => {
    const seat = new TestSeat().deal("5 5", "A 8", "", 1000);
    expect(seat.refusal("INSURE")).toBe("INSUFFICIENT_FUNDS");
    seat.act("DECLINE_INSURANCE");
    expect([seat.refusal("DOUBLE"), seat.refusal("SPLIT")]).toEqual(["INSUFFICIENT_FUNDS", "INSUFFICIENT_FUNDS"]);
  });
});

describe("the profile sets the rules", () => {
  test("what a natural pays", () => {
    expect(under({ "play.naturalPays": 1.2 }).deal("A K", "9 9").bankroll).toBe(1120);
  });

  test("whether the dealer hits soft 17", () => {
    const seat = under({ "play.dealerHitsSoft": true }).deal("10 8", "6 A", "4").act("STAND");
    expect(seat.view.dealer.reading.total).toBe(21);
  });

  test.each([
    [{ "play.doubleOn": "10-11" }, "5 4", "DOUBLE", "CANNOT_DOUBLE"],
    [{ "play.doubleOn": "9-11" }, "5 4", "DOUBLE", undefined],
    [{ "play.doubleOn": "9-11" }, "A 6", "DOUBLE", "CANNOT_DOUBLE"],
    [{ "play.doubleOn": "none" }, "5 6", "DOUBLE", "CANNOT_DOUBLE"],
    [{ "play.mostHands": 1 }, "8 8", "SPLIT", "CANNOT_SPLIT"],
    [{ "play.surrender": false }, "10 6", "SURRENDER", "CANNOT_SURRENDER"],
  ])("under %j, %s asks to %s and gets %s", (settings, hand, play, code) => {
    expect(under(settings).deal(hand, "10 7").refusal(play)).toBe(code);
  });

  test("whether a split hand may double", () => {
    expect(under({ "play.doubleAfterSplit": false }).deal("8 8", "6 7", "3").act("SPLIT").refusal("DOUBLE")).toBe(
      "CANNOT_DOUBLE",
    );
  });

  test("whether split aces may be split again, or hit", () => {
    const resplit = under({ "play.resplitAces": true }).deal("A A", "10 7", "A").act("SPLIT");
    expect([resplit.refusal("SPLIT"), resplit.refusal("HIT"), resplit.refusal("DOUBLE")]).toEqual([
      undefined,
      "SPLIT_ACES",
      "SPLIT_ACES",
    ]);
    expect(under({ "play.hitSplitAces": true }).deal("A A", "10 7", "2").act("SPLIT").refusal("HIT")).toBeUndefined();
  });

  test("whether insurance is offered", () => {
    expect(under({ "play.insurance": false }).deal("10 6", "A 7").view.phase).toBe("playing");
  });
});

describe("betting", () => {
  test.each([
    [9, "BELOW_MINIMUM"],
    [1001, "ABOVE_MAXIMUM"],
    [-10, "INVALID_AMOUNT"],
    [10.5, "INVALID_AMOUNT"],
    ["10", "INVALID_ACTION"],
  ])("a bet of %j is refused as %s", (amount, code) => {
    expect(new TestSeat().refusal("DEAL", { amount })).toBe(code);
  });

  test("a player with less than the minimum may go all in, and Mister Green stakes one with nothing", () => {
    const seat = new TestSeat().deal("10 7", "10 9", "", 995).act("STAND");
    expect([seat.refusal("DEAL", { amount: 4 }), seat.moves("DEAL")[0].range]).toEqual([
      "BELOW_MINIMUM",
      { min: 5, max: 5, step: 1 },
    ]);
    seat.deal("10 7", "10 9", "", 5);
    expect(seat.bankroll).toBe(0);
    expect(seat.act("STAND").bankroll).toBe(1000);
  });
});
