import { admitProduct } from "@boxman/engine";
import { describe, expect, test } from "vitest";
import { controllerWith, TestSeat } from "../../test/seat.ts";
import { blackjack } from "../game.ts";

const row = (id, more) => ({ id, name: id, text: "For a test.", kind: "permanent", ...more });
const holding = (...products) =>
  new TestSeat({ controller: controllerWith({}, products) }).grant(...products.map(({ id }) => `test/${id}`));
const benched = (seat) => seat.events.filter(({ type }) => type === "BENCHED").map(({ code }) => code);

test("a settlement is folded core, permanents by slot, then preparations, whatever the order they came in", () => {
  const digit = (id, kind, last) =>
    row(id, { kind, settlement: (settled) => ({ ...settled, payout: settled.payout * 10 + last }) });
  const seat = holding(
    digit("item", "consumable", 4),
    digit("first", "permanent", 2),
    digit("second", "permanent", 3),
    digit("core", "core", 1),
  );
  seat.use().deal("10 9", "10 7").act("STAND");
  expect(seat.view.hands[0].outcome.payout).toBe(100_1234);
  expect(seat.events.find(({ type }) => type === "TRACE").steps.map(({ product }) => product)).toEqual([
    "test/core",
    "test/first",
    "test/second",
    "test/item",
  ]);
});

test.each([
  ["bustLimit", () => 21.5, "INVALID_NUMBER"],
  ["bustLimit", (_limit, { rng }) => rng.int(21, 22), "TOO_MANY_DRAWS"],
  ["cardValue", () => [], "INVALID_CARD_VALUE"],
  ["cardValue", () => [12], "INVALID_CARD_VALUE"],
  ["cardValue", () => 5, "INVALID_CARD_VALUE"],
  ["recognition", () => "21", "INVALID_NUMBER"],
  ["natural", () => 1, "INVALID_NATURAL"],
  ["settlement", () => undefined, "INVALID_SETTLEMENT"],
  ["settlement", (settled) => ({ ...settled, stake: 1 }), "INVALID_SETTLEMENT"],
  ["settlement", (settled) => ({ ...settled, payout: -1 }), "INVALID_SETTLEMENT"],
  ["settlement", (settled) => ({ ...settled, returned: 101 }), "INVALID_SETTLEMENT"],
  ["settlement", (settled) => ({ ...settled, returned: 99 }), "INVALID_SETTLEMENT"],
  ["settlement", (settled) => ({ ...settled, result: "push" }), "INVALID_SETTLEMENT"],
  ["settlement", (settled) => Object.assign(settled, { payout: 1e9 }), "HOOK_THREW"],
  ["surrenderRate", () => Number.NaN, "INVALID_NUMBER"],
  ["doubleMultiplier", () => null, "INVALID_NUMBER"],
  ["freeRerolls", () => 0.5, "INVALID_NUMBER"],
  [
    "tableActions",
    () => [{ id: "cash", label: "Cash", cost: -5, commands: [{ command: "see-hole" }] }],
    "INVALID_TABLE_ACTION",
  ],
])("a product whose %s breaks its seam (%#) is benched, and the hand is paid without it", (hook, handler, code) => {
  const seat = holding(row("bad", { [hook]: handler }))
    .deal("10 9", "10 7")
    .act("STAND");
  expect([benched(seat), seat.bankroll]).toEqual([[code], 1100]);
});

test("a number past its seam's range is brought into it", () => {
  const seat = holding(row("greedy", { bustLimit: () => 99, surrenderRate: () => 500, shopPrice: () => -5 }));
  expect(seat.act("FORCE_OFFER", { productId: "blackjack/palm" }).view.offers[0].price).toBe(1);
  expect(seat.deal("10 9", "10 7").view.hands[0].reading.limit).toBe(30);
  expect(seat.act("SURRENDER").bankroll).toBe(1000);
});

test("a hand of cards that count for nothing still comes to an end", () => {
  const seat = holding(row("blank", { cardValue: () => [0] })).deal("10 9", "10 7");
  while (seat.view.phase === "playing") seat.act("HIT");
  expect(seat.view.hands[0].cards).toHaveLength(21);
});

test("benching a product in mid-hand has the hand counted again without it", () => {
  const seat = new TestSeat().grant("abdication").deal("10 6", "10 7", "K").act("HIT");
  seat.send({ type: "BENCH_PRODUCT", productId: "blackjack/abdication" });
  expect(seat.view.hands[0].outcome.reason).toBe("bust");
});

test("a command that cannot apply does nothing", () => {
  const commands = [
    { command: "undo" },
    { command: "swap", card: 9, with: "shoe" },
    { command: "silence", rule: "none" },
  ];
  const idle = row("idle", { kind: "consumable", onUse: () => commands });
  const seat = holding(idle).use().grant("test/idle").deal("10 9", "10 7");
  const { round, shoe } = seat.state;
  expect(seat.use().state).toMatchObject({ round, shoe, benched: [] });
});

describe("a row is refused", () => {
  const hook = () => 0;
  test.each([
    [{ reads: ["bankrol"], natural: hook }, /Did you mean "bankroll"/],
    [
      { kind: "consumable", targets: ["dealer"], onUse: hook },
      /targets takes permanent, item, card, draw, rank, suit, shoeCard, rule/,
    ],
    [{ kind: "consumable", usePhases: ["shop"], onUse: hook }, /usePhases takes betting/],
    [{ kind: "consumable", requires: ["boss"], onUse: hook }, /requires takes firstUse/],
    [{ requires: ["firstUse"], natural: hook }, /only a consumable has requirements/],
    [{ needsBets: ["pass"], natural: hook }, /no needsBets/],
    [{ side: "bettor", natural: hook }, /only a financial product has a side/],
    [{ onOpen: hook }, /Only a financial product has onOpen/],
    [{ kind: "financial", onOpen: hook }, /"investment" or "loan"/],
    [{ kind: "financial", side: "investment", onOpen: hook }, /onOpen and onMature/],
    [{ kind: "financial", side: "loan", onOpen: hook, settlement: hook }, /no other hook/],
    [{ targets: ["card"], natural: hook }, /Only a consumable/],
  ])("for %j", (fields, message) => {
    expect(() => admitProduct(blackjack, "test", row("odd", fields))).toThrow(message);
  });
});
