import { chance, count, percent, times } from "@boxman/engine";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bettorChip, DOUBLE, PLUS_FIVE } from "../../test/chips.ts";
import { TestTable } from "../../test/table.ts";
import { roll } from "../dice/roll.ts";

const paid = (table) => table.eventsOf("SETTLED")[0].payout;
const use = (table, name) =>
  table.do("USE_ITEM", { uid: table.seat().holdings.items.find(({ id }) => id === `t/${name}`).uid });

describe("the fold", () => {
  const digit = (n, kind) => bettorChip(`d${n}`, (payout) => payout * 10 + n, { kind });
  const products = [
    digit(1, "core"),
    ...[2, 3, 4].map((n) => digit(n, "permanent")),
    ...[5, 6].map((n) => digit(n, "consumable")),
  ];

  test("runs core, permanents by slot, then preparations in order of use, however they were got", () => {
    const order = fc.shuffledSubarray([1, 2, 3, 4, 5, 6]);
    fc.assert(
      fc.property(order, fc.boolean(), (got, backwards) => {
        const table = new TestTable({ products }).grant(...got.map((n) => `d${n}`));
        const used = got.filter((n) => n >= 5).sort((a, b) => (backwards ? b - a : a - b));
        for (const n of used) use(table, `d${n}`);
        const expected = [...got.filter((n) => n === 1), ...got.filter((n) => n > 1 && n < 5), ...used];
        expect(paid(table.win(10))).toBe(Number(`10${expected.join("")}`));
        expect(table.eventsOf("TRACE").flatMap(({ steps }) => steps.map(({ product }) => product))).toEqual(
          expected.map((n) => `t/d${n}`),
        );
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test("gives its trace: who changed what, from what to what", () => {
    const idle = bettorChip("idle", (payout) => payout);
    const table = new TestTable({ products: [PLUS_FIVE, idle, DOUBLE] }).grant("plus-five", "idle", "double").win(10);
    expect(table.eventsOf("TRACE")[0].steps).toMatchObject([
      { product: "t/plus-five", before: [{ payout: 10 }], after: [{ payout: 15 }] },
      { product: "t/double", before: [{ payout: 15 }], after: [{ payout: 30 }] },
    ]);
  });

  test("follows the slots when they are reordered", () => {
    const table = new TestTable({ products: [PLUS_FIVE, DOUBLE] }).grant("plus-five", "double");
    expect(paid(table.do("MOVE_SLOT", { uid: 2, to: 0 }).win(10))).toBe(25);
  });

  test("drops a preparation when its round ends", () => {
    const table = use(new TestTable({ products }).grant("d5"), "d5");
    expect([
      paid(table.bet("field", 10).roll(2, 2)),
      paid(table.bet("field", 10).roll(2, 2)),
      paid(table.win(10)),
    ]).toEqual([105, 105, 10]);
  });

  test("bends the dice through a bettor's core, the shooter's chips, then a bettor's preparations", () => {
    const setTo = (id, kind, face) => ({ id, kind, side: "shooter", onPostRoll: () => roll(face, face) });
    const dice = [setTo("prep", "consumable", 3), setTo("chip", "permanent", 2), setTo("core", "core", 1)];
    const table = use(new TestTable({ products: dice }).grant("prep", "chip", "core"), "prep").roll(6, 5);
    expect(table.eventsOf("TRACE")[0].steps.map(({ after }) => after.total)).toEqual([2, 4, 6]);
  });

  test("touches only its owner's settlements", () => {
    const table = new TestTable({ products: [DOUBLE] }).join("bob").grant("double").bet("pass", 10, "bob").win(10);
    expect([table.bankroll("ann"), table.bankroll("bob")]).toEqual([1020, 1010]);
  });
});

describe("memory", () => {
  const streak = bettorChip("streak", (payout, { memory }) => payout + memory.wins, {
    text: "Pays {memory.wins} more.",
    memory: { wins: 0 },
    remember: (memory, { type }) => (type === "settled" ? { wins: memory.wins + 1 } : memory),
  });

  test("is read by the hook and by the card's text", () => {
    const table = new TestTable({ products: [streak] }).grant("streak").win(10).win(10).win(10);
    expect([paid(table), table.view().seats[0].slots[0].text]).toEqual([12, "Pays 3 more."]);
  });

  test("hears of rolls, settlements, the round's end, blinds, buying and selling", () => {
    const diary = { id: "diary", side: "bettor", memory: [], remember: (heard, { type }) => [...heard, type] };
    const table = new TestTable({ products: [diary, DOUBLE], mode: "run" }).grant("diary").win(1000);
    table.do("BUY_CHIP", { productId: "t/double" }).do("SELL", { uid: 2 });
    expect(table.seat().loadout.slots[0].memory).toEqual([
      "roll",
      "settled",
      "roundEnd",
      "blindClear",
      "blindStart",
      "buy",
      "sell",
    ]);
  });

  test("can expire its chip, or destroy a neighbour, who then hears no more", () => {
    const asking = (id, request) => ({
      id,
      side: "bettor",
      memory: 0,
      remember: (m, { type }) => (type === "roll" ? request : m),
    });
    const products = [
      asking("eater", { $request: "destroy", neighbour: "right", memory: 1 }),
      asking("fuse", { $request: "expire" }),
    ];
    const table = new TestTable({ products }).grant("eater", "fuse", "fuse").roll(2, 2);
    expect(table.eventsOf("LOST").map(({ how }) => how)).toEqual(["destroyed", "expired"]);
    expect(table.seat().loadout.slots).toMatchObject([{ id: "t/eater", memory: 1 }]);
  });

  test("is read but not written by a copy", () => {
    const table = new TestTable({ products: [streak, { id: "copy", side: "bettor", copies: "left" }] });
    table.grant("streak", "copy").win(10).win(10);
    expect([paid(table), table.seat().loadout.slots.map(({ memory }) => memory)]).toEqual([12, [{ wins: 2 }, null]]);
  });
});

test("a chip reads the ante, its neighbours and their worth, the bankroll, its wins and the layout", () => {
  const seen = [];
  const reads = ["ante", "neighbours", "bankroll", "wins", "layout"];
  const reader = bettorChip("reader", (payout, context) => seen.push(context) && payout, { reads });
  const table = new TestTable({ products: [reader, PLUS_FIVE], mode: "run" }).grant("reader").win(1000);
  table.do("BUY_CHIP", { productId: "t/plus-five" }).bet("place-6", 6).win(10);
  expect(seen.at(-1)).toMatchObject({
    ante: 2,
    bankroll: 1884,
    wins: { pass: 1 },
    layout: { "place-6": 6 },
    neighbours: { left: null, right: { id: "t/plus-five", worth: 50 }, emptySlots: 3 },
  });
});

describe("copying and repeating", () => {
  const products = [
    DOUBLE,
    { id: "from-left", side: "bettor", copies: "left" },
    { id: "from-right", side: "bettor", copies: "right" },
    { id: "again", side: "bettor", knobs: { n: count(2) }, repeats: { neighbour: "left", times: "n" } },
  ];
  const payoutWith = (names, profile) => paid(new TestTable({ products, profile }).grant(...names).win(10));

  test("run a neighbour's hook again, and the trace credits the copier", () => {
    const table = new TestTable({ products }).grant("from-right", "double").win(10);
    expect(table.eventsOf("TRACE")[0].steps).toMatchObject([
      { product: "t/from-right", copied: "t/double" },
      { product: "t/double" },
    ]);
    expect(payoutWith(["double", "again"])).toBe(80);
  });

  test("stop at a loop, at a depth of four and at four repeats", () => {
    expect(payoutWith(["from-right", "from-left"])).toBe(10);
    expect(payoutWith(["double", ...Array(6).fill("from-left")])).toBe(10 * 2 ** 5);
    expect(payoutWith(["double", "again"], { "t/again.n": 50 })).toBe(10 * 2 ** 5);
  });
});

describe("chance", () => {
  const gamble = bettorChip("gamble", (payout, { rng, knobs }) => (rng.chance(knobs.odds) ? payout + 1 : payout), {
    knobs: { odds: chance(30) },
    text: "{odds} of the time.",
  });
  const clover = { id: "clover", side: "bettor", knobs: { by: times(2) }, luck: "by" };
  const hitRate = (table) =>
    Array.from({ length: 1000 }, () => paid(table.win(10)) - 10).reduce((a, b) => a + b) / 1000;

  test.each([
    [[], 0.3, "30%"],
    [["clover"], 0.6, "60%"],
    [["clover", "clover"], 1, "100%"],
  ])("with luck from %j it is %d, and the card says so", (luck, rate, text) => {
    const table = new TestTable({ products: [gamble, clover] }).grant("gamble", ...luck);
    expect(table.view().seats[0].slots[0].text).toBe(`${text} of the time.`);
    expect(Math.abs(hitRate(table) - rate)).toBeLessThan(rate === 1 ? 1e-9 : 0.05);
  });

  test("a bettor's draws move neither the dice nor another bettor's draws", () => {
    const wild = bettorChip(
      "wild",
      (payout, { rng }) => payout + Array.from({ length: 16 }, () => rng.int(0, 999)).at(-1),
    );
    const play = (annsChips) => {
      const table = new TestTable({ products: [wild] }).join("bob").grant(...annsChips);
      table.do("GRANT_PRODUCT", { player: "bob", productId: "t/wild" });
      for (let rolls = 0; rolls < 30; rolls++) table.bet("field", 5).bet("field", 5, "bob").do("ROLL");
      return {
        dice: table.state.history,
        stream: table.state.streams,
        bob: table.bankroll("bob"),
        ann: table.bankroll("ann"),
      };
    };
    const [alone, both] = [play([]), play(["wild"])];
    expect({ ...both, ann: 0 }).toEqual({ ...alone, ann: 0 });
    expect(both.ann).not.toBe(both.bob);
  });

  test("a shooter's draws come from the dice stream", () => {
    const again = { id: "again", side: "shooter", onPostRoll: (_, { rng }) => roll(rng.int(1, 6), rng.int(1, 6)) };
    const streamsWith = (...chips) => new TestTable({ products: [again] }).grant(...chips).do("ROLL").state.streams;
    expect([streamsWith(), streamsWith("again")]).toEqual([{ dice: 1 }, { dice: 3 }]);
  });
});

describe("skill", () => {
  const soft = {
    id: "soft",
    side: "shooter",
    knobs: { most: percent(40), least: percent(70) },
    skillThresholds: { power: { max: "most" }, hold: { min: "least" } },
    onPostRoll: (raw, { skilled }) => (skilled ? roll(5, 6) : raw),
  };
  const thrown = (chips, skillInput) => new TestTable({ products: [soft] }).grant(...chips).roll(1, 1, { skillInput });

  test("each gate of each chip is judged, and the throw stays out of the state", () => {
    const table = thrown(["soft"], { power: 0.3137, angle: 0.9, hold: 0.5 });
    const gates = [
      { gate: "power", passed: true },
      { gate: "hold", passed: false },
    ];
    expect(table.eventsOf("ROLLED")).toMatchObject([
      { total: 2, skill: [{ product: "t/soft", passed: false, gates }] },
    ]);
    expect(JSON.stringify(table.state)).not.toContain("3137");
    expect(thrown(["soft"], { power: 0.4, angle: 0, hold: 0.7 }).eventsOf("ROLLED")[0].total).toBe(11);
  });

  test("it is logged, does nothing without a skill chip, and must be from 0 to 1", () => {
    const skillInput = { power: 0.3, angle: 0.3, hold: 0.9 };
    const table = new TestTable();
    expect(table.controller.apply(table.state, { type: "ROLL", player: "ann", skillInput }).action.skillInput).toEqual(
      skillInput,
    );
    expect(thrown([], skillInput).state).toEqual(thrown([], undefined).state);
    expect(table.refusal("ROLL", { skillInput: { ...skillInput, power: 1.1 } }).code).toBe("INVALID_ACTION");
  });
});

describe("the budget of calls", () => {
  const scorer = {
    id: "scorer",
    side: "bettor",
    onPostResolve: (events) => events.map((e) => ({ ...e, score: e.score + 1 })),
  };
  const repeaters = ["a", "b", "c", "d"].map((id) => ({
    id,
    side: "bettor",
    knobs: { again: { unit: "count", default: 4, min: 1, max: 4 } },
    repeats: { neighbour: "left", times: "again" },
  }));

  test("benches the repeaters that would break it, and traces a long fold once for each product", () => {
    const table = new TestTable({ products: [scorer, ...repeaters] }).grant("scorer", "a", "b", "c", "d").win(10);
    expect(table.eventsOf("BENCHED")).toMatchObject([
      { product: "t/c", code: "TOO_MANY_CALLS" },
      { product: "t/d", code: "TOO_MANY_CALLS" },
    ]);
    const [{ steps }] = table.eventsOf("TRACE");
    expect(steps.map(({ product, after }) => [product, after[0].score])).toEqual([
      ["t/scorer", 1],
      ["t/a", 5],
      ["t/b", 21],
    ]);
  });
});
