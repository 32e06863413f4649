import { describe, expect, test } from "vitest";
import { bettorChip, PLUS_FIVE } from "../../test/chips.ts";
import { catalogOf, TestTable } from "../../test/table.ts";
import { assertValidRoll, roll } from "../dice/roll.ts";
import { assertValidBettorSettlements } from "./settlement.ts";

const same = (value) => value;
const failing = (code) => expect.objectContaining({ code });

test.each([
  { side: "bettor", onPostRoll: same },
  { side: "shooter", onPostResolve: same },
  { side: "bettor", onPostResolve: same, skillThresholds: {} },
  { side: "shooter", onPostRoll: same, reads: ["bankroll"] },
  { side: "shooter", onPostRoll: same, reads: ["layout"] },
  { side: "bettor", blindReward: same },
  { kind: "core", onPostResolve: same },
])("loading refuses a row that crosses sides: %o", (row) => {
  expect(() => catalogOf([{ id: "crossed", ...row }])).toThrow(failing("WRONG_SIDE_HOOK"));
});

test.each([
  roll(0, 3),
  roll(7, 1),
  roll(1.5, 2),
  { dice: [1, 2], total: 4 },
  { dice: [1, 2, 3], total: 6 },
  { dice: ["1", 2], total: 3 },
  null,
  7,
])("%j is not a roll", (value) => expect(() => assertValidRoll(value)).toThrow(failing("INVALID_ROLL")));

describe("the settlement guard", () => {
  const won = {
    player: "ann",
    betId: "pass",
    kind: "win",
    stake: 10,
    payout: 10,
    principalReturned: 10,
    principalLost: 0,
  };
  const lost = { ...won, betId: "field", kind: "loss", payout: 0, principalReturned: 0, principalLost: 10 };

  test("leaves a chip three powers, in any order: resizing a win, refunding a loss and adding score", () => {
    const output = [
      { ...lost, principalReturned: 4, principalLost: 6, score: 3 },
      { ...won, payout: 0 },
    ];
    expect(() => assertValidBettorSettlements([won, lost], output)).not.toThrow();
  });

  test.each([
    ["not one of the owner's bets", [won, lost, { ...won, betId: "come" }]],
    ["settled twice", [won, won]],
    ["is missing", [won]],
    ["another player", [{ ...won, player: "bob" }, lost]],
    ["cannot make it a win", [won, { ...lost, kind: "win" }]],
    ["cannot make it a jackpot", [{ ...won, kind: "jackpot" }, lost]],
    ["stake of pass was changed", [{ ...won, stake: 20, principalReturned: 20 }, lost]],
    ["payout of pass is NaN", [{ ...won, payout: Number.NaN }, lost]],
    ["payout of pass is Infinity", [{ ...won, payout: Infinity }, lost]],
    ["payout of pass is 1.5", [{ ...won, payout: 1.5 }, lost]],
    ["principalLost of field is -1", [won, { ...lost, principalReturned: 11, principalLost: -1 }]],
    ["score of pass is -1", [{ ...won, score: -1 }, lost]],
    ["not its stake of 10", [won, { ...lost, principalReturned: 10 }]],
    ["only a win pays", [won, { ...lost, payout: 1 }]],
    ["all of its stake comes back", [{ ...won, principalReturned: 0, principalLost: 10 }, lost]],
    ["not a settlement", [won, null]],
    ["must return a list", undefined],
  ])("refuses with: %s", (message, output) => {
    const guard = () => assertValidBettorSettlements([won, lost], output);
    expect(guard).toThrow(failing("INVALID_SETTLEMENT"));
    expect(guard).toThrow(message);
  });
});

describe("a chip that faults", () => {
  const minting = { id: "mint", side: "bettor", onPostResolve: (events) => events.map((e) => ({ ...e, stake: 99 })) };

  test("is the one named, though a later chip would have hidden what it did", () => {
    const hiding = { id: "hide", side: "bettor", onPostResolve: (events) => events.map((e) => ({ ...e, stake: 10 })) };
    const table = new TestTable({ products: [PLUS_FIVE, minting, hiding] }).grant("plus-five", "mint", "hide").win(10);
    expect(table.eventsOf("BENCHED")).toEqual([
      { type: "BENCHED", product: "t/mint", code: "INVALID_SETTLEMENT", line: expect.stringContaining("mint") },
    ]);
    expect(table.bankroll()).toBe(1015);
  });

  test.each([
    { side: "bettor", onPostResolve: (events) => events.map((e) => Object.assign(e, { kind: "win", payout: 50 })) },
    { side: "shooter", onPostRoll: (raw) => Object.assign(raw, { total: 7 }) },
    { side: "bettor", onPostResolve: (events, { knobs }) => Object.assign(knobs, { more: 1 }) && events },
  ])("gains nothing by changing its input in place", (hook) => {
    const table = new TestTable({ products: [{ id: "sly", ...hook }] }).grant("sly").bet("pass", 10).roll(1, 1);
    expect([table.bankroll(), table.state.benched]).toEqual([990, ["t/sly"]]);
  });

  test("is benched and refunded once, and the same roll is played without it, with its message kept from players", () => {
    const thrower = bettorChip("thrower", () => {
      throw new Error("a private message");
    });
    const table = new TestTable({ products: [thrower], mode: "run" })
      .win(1000)
      .do("BUY_CHIP", { productId: "t/thrower" });
    table
      .do("START_ROUND")
      .bet("field", 10)
      .bet("pass", 10)
      .do("FORCE_DICE", { dice: [[2, 2]] });
    const without = table.controller.play(table.state, { type: "BENCH_PRODUCT", productId: "t/thrower" });
    const expected = table.controller.play(without.state, { type: "ROLL", player: "ann" });
    const played = table.controller.play(table.state, { type: "ROLL", player: "ann" });
    expect(played.steps.map(({ action }) => action.type)).toEqual(["BENCH_PRODUCT", "ROLL"]);
    expect(played.state).toEqual(expected.state);
    expect(played.faults).toMatchObject([{ product: "t/thrower", code: "HOOK_THREW", message: "a private message" }]);
    expect(JSON.stringify(played.steps)).not.toContain("private");
    expect(table.do("ROLL").log.filter(({ cause }) => cause === "refund")).toMatchObject([{ amount: 100 }]);
    expect(table.refusal("BENCH_PRODUCT", { productId: "t/thrower" }).code).toBe("PRODUCT_BENCHED");
  });

  test.each([
    [
      "TOO_MANY_DRAWS",
      bettorChip("bad", (payout, { rng }) => payout + Array.from({ length: 17 }, () => rng.int(0, 1)).length),
    ],
    ["INVALID_DRAW", bettorChip("bad", (_, { rng }) => rng.int(2, 1))],
    ["INVALID_MEMORY", { id: "bad", side: "bettor", memory: 0, remember: () => Number.NaN }],
    ["INVALID_MEMORY", { id: "bad", side: "bettor", memory: 0, remember: () => Array(65).fill(0) }],
    ["INVALID_ROLL", { id: "bad", side: "shooter", onPostRoll: () => roll(7, 7) }],
  ])("is benched with %s", (code, chip) => {
    expect(new TestTable({ products: [chip] }).grant("bad").win(10).eventsOf("BENCHED")).toMatchObject([{ code }]);
  });
});

test("each side's context holds only its own side's things, and no more than its row reads", () => {
  const seen = {};
  const spy = (name) => (value, context) => {
    seen[name] = Object.keys(context).filter((key) => context[key] !== undefined);
    return value;
  };
  const told = [];
  const products = [
    { id: "s", side: "shooter", onPostRoll: spy("shooter"), memory: 0, remember: (_, { type }) => told.push(type) },
    { id: "b", side: "bettor", onPostResolve: spy("bettor") },
  ];
  new TestTable({ products })
    .grant("s", "b")
    .bet("pass", 10)
    .roll(3, 4, { skillInput: { power: 1, angle: 1, hold: 1 } });
  expect(seen).toEqual({
    shooter: ["knobs", "memory", "rng", "targets", "point", "skilled"],
    bettor: ["knobs", "memory", "rng", "targets", "point", "roll"],
  });
  expect(told).toEqual(["roll", "roundEnd"]);
});

test("a take-down is a push that chips do not see", () => {
  const watcher = {
    id: "w",
    side: "bettor",
    memory: 0,
    remember: (count) => count + 1,
    onPostResolve: () => undefined,
  };
  const table = new TestTable({ products: [watcher] })
    .grant("w")
    .bet("place-6", 6)
    .do("REMOVE_BET", { betId: "place-6" });
  expect(table.eventsOf("SETTLED")).toMatchObject([{ kind: "push", by: "take-down", principalReturned: 6 }]);
  expect(table.seat().loadout.slots).toMatchObject([{ memory: 0 }]);
});
