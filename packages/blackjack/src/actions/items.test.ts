import { describe, expect, test } from "vitest";
import { controllerWith, TestSeat } from "../../test/seat.ts";

const totals = ({ view }) => view.hands.map(({ reading }) => reading.total);
const reasons = ({ view }) => view.hands.map(({ outcome }) => outcome.reason);
const under = (seat, ...rules) =>
  rules.reduce((at, rule) => at.act("FORCE_RULE", { ruleId: `blackjack/${rule}` }), seat);

describe("after a split, every hand is counted again", () => {
  test("including one that has stood", () => {
    const seat = new TestSeat()
      .grant("thumb-on-the-scale")
      .deal("8 8", "10 9", "10 10")
      .act("SPLIT")
      .act("STAND")
      .use();
    expect([totals(seat), seat.bankroll]).toEqual([[21, 21], 1200]);
  });

  test("including one that has doubled, which keeps its stake", () => {
    const seat = new TestSeat()
      .grant("thumb-on-the-scale")
      .deal("8 8", "10 9", "3 7 10")
      .act("SPLIT")
      .act("DOUBLE")
      .use();
    expect([totals(seat), seat.bankroll]).toEqual([[21, 21], 1300]);
  });

  test.each([
    ["stilts", 24],
    ["rubber-tens", 15],
  ])("including one that has bust, which %s saves", (item, total) => {
    const seat = new TestSeat().grant(item).deal("8 8", "10 6", "6 K 9 K").act("SPLIT").act("HIT").act("STAND");
    expect(totals(seat.use())[0]).toBe(total);
    expect(reasons(seat.act("STAND"))).toEqual(["dealer-bust", "dealer-bust"]);
  });

  test("when a house rule is silenced", () => {
    const seat = under(new TestSeat(), "flat-aces")
      .grant("blackout")
      .deal("9 9", "10 9", "A A")
      .act("SPLIT")
      .act("STAND");
    expect(totals(seat)).toEqual([10, 10]);
    expect(totals(seat.use())).toEqual([20, 20]);
  });

  test("when a product is benched", () => {
    const seat = new TestSeat().grant("the-tall-man").deal("8 8", "10 9", "4 K 9").act("SPLIT").act("HIT");
    seat.send({ type: "BENCH_PRODUCT", productId: "blackjack/the-tall-man" });
    expect(reasons(seat.act("STAND"))).toEqual(["bust", "lower"]);
  });
});

describe("Golden Deal gives a natural", () => {
  test.each([[["flat-aces"]], [["heavy-crowns"]], [["low-ceiling"]], [["flat-aces", "low-ceiling"]]])(
    "under %j",
    (rules) => {
      const seat = under(new TestSeat(), ...rules)
        .grant("golden-deal")
        .use()
        .act("DEAL", { amount: 100 });
      expect([reasons(seat), totals(seat), seat.bankroll]).toEqual([["natural"], [21], 1150]);
    },
  );

  test("after another item has disturbed the stacked cards, and for one round only", () => {
    const seat = new TestSeat().grant("golden-deal", "ace-up-the-sleeve").use().use().act("DEAL", { amount: 100 });
    expect(reasons(seat.act("DECLINE_INSURANCE"))).toEqual(["tie"]);
    expect(seat.view.hands[0].reading.natural).toBe(true);
    expect(totals(seat.deal("10 6", "10 7"))).toEqual([16]);
  });
});

describe("an item that would do nothing is refused", () => {
  const inRun = controllerWith({ "run.cores": 0, "director.odds": 0 });
  test.each([
    ["golden-deal", (seat) => seat.grant("golden-deal").use()],
    ["blackout", (seat) => seat],
    ["blackout", (seat) => under(seat, "flat-aces").grant("blackout").use()],
    ["dealers-tell", (seat) => seat.deal("10 6", "10 7").grant("dealers-tell").use()],
    ["bust-insurance", (seat) => seat.grant("bust-insurance").use()],
    ["overdrive", (seat) => seat.deal("2 3", "10 7", "4").act("HIT")],
    ["rain-check", (seat) => under(seat, "no-retreat").deal("10 6", "10 7")],
    ["inside-word", (seat) => seat.open("cage-deposit", 200)],
  ])("%s", (item, arrange) => {
    const seat = arrange(new TestSeat({ controller: inRun, mode: "run" })).grant(item);
    expect(seat.moves("USE_ITEM")).toMatchObject([
      { enabled: false, code: "NO_EFFECT", reason: expect.stringContaining("would do nothing now") },
    ]);
  });
});
