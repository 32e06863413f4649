import { describe, expect, test } from "vitest";
import { CoinTable } from "../../test/coin-game.ts";
import { count, times } from "../catalog/knobs.ts";

/** Appends a digit to the prize, so that the prize spells the order of the fold. */
const digit = (number, row = {}) => ({ id: `d${number}`, prize: (prize) => prize * 10 + number, ...row });
const repeater = (id, again) => ({
  id,
  knobs: { again: count(again) },
  repeats: { neighbour: "left", times: "again" },
});

test("the order is the core, the permanents by slot, then the preparations in order of use", () => {
  const item = { kind: "consumable" };
  const table = new CoinTable([digit(5, item), digit(4, item), digit(3), digit(2), digit(1, { kind: "core" })]);
  table.do("USE_ITEM", { uid: 2 }).do("USE_ITEM", { uid: 1 }).do("MOVE_SLOT", { uid: 4, to: 0 });
  expect(table.win()).toBe(2012345);
  expect(table.win()).toBe(20123);
});

test("the trace says who changed what, and leaves out a call that changed nothing", () => {
  const table = new CoinTable([digit(1), { id: "idle", prize: (prize) => prize }, { id: "copier", copies: "first" }]);
  table.win();
  expect(table.events.find(({ type }) => type === "TRACE").steps).toEqual([
    { product: "t/d1", uid: 1, before: 20, after: 201 },
    { product: "t/copier", uid: 3, copied: "t/d1", before: 201, after: 2011 },
  ]);
});

test("a hook is given its knobs, its memory, what its row reads and the fold's own facts", () => {
  const given = [];
  const prize = (value, { rng: _, ...context }) => {
    given.push(context);
    return value;
  };
  new CoinTable([{ id: "nosy", knobs: { size: count(3) }, memory: [1], reads: ["bankroll"], prize }]).win();
  expect(given).toEqual([{ knobs: { size: 3 }, memory: [1], targets: [], bankroll: 990, heads: true }]);
});

describe("copies and repeats", () => {
  test("run a neighbour's hook again in their own place", () => {
    expect(new CoinTable([{ id: "copier", copies: "right" }, digit(1), digit(2), repeater("twice", 2)]).win()).toBe(
      2011222,
    );
  });

  test("add nothing in a loop, or at the end of too long a chain", () => {
    expect(
      new CoinTable([
        { id: "a", copies: "right" },
        { id: "b", copies: "left" },
      ]).win(),
    ).toBe(20);
    const chain = ["a", "b", "c", "d", "e"].map((id) => ({ id, copies: "left" }));
    expect(new CoinTable([digit(1), ...chain]).win()).toBe(2011111);
  });

  test("repeat four times at most", () => {
    expect(new CoinTable([digit(1), repeater("often", 9)]).win()).toBe(2011111);
  });
});

describe("memory", () => {
  test("is written once for each event, however often the hook is copied", () => {
    const counter = {
      id: "counter",
      memory: 0,
      prize: (prize, { memory }) => prize + memory,
      remember: (calls) => calls + 1,
    };
    const table = new CoinTable([counter, repeater("twice", 2)]);
    expect([table.win(), table.win(), table.win()]).toEqual([20, 23, 26]);
  });

  test("can expire its product, or destroy a neighbour", () => {
    const hungry = { id: "hungry", remember: () => ({ $request: "destroy", neighbour: "right", memory: 1 }) };
    const table = new CoinTable([{ id: "brief", remember: () => ({ $request: "expire" }) }, hungry, digit(1)]);
    table.win();
    expect(table.events.filter(({ type }) => type === "LOST").map(({ how }) => how)).toEqual(["expired", "destroyed"]);
    expect(table.seat.loadout.slots).toMatchObject([{ id: "t/hungry", memory: 1 }]);
  });
});

test("luck scales a chance up to certainty, and a hook that draws too often faults", () => {
  const gamble = { id: "gamble", prize: (prize, { rng }) => (rng.chance(1) ? 7 : prize) };
  expect(new CoinTable([gamble, { id: "charm", knobs: { luck: times(100) }, luck: "luck" }]).win()).toBe(7);
  const greedy = new CoinTable([
    { id: "greedy", prize: (_prize, { rng }) => Array.from({ length: 17 }, () => rng.int(1, 2))[0] },
  ]);
  expect([greedy.win(), greedy.played.faults[0].code]).toEqual([20, "TOO_MANY_DRAWS"]);
});
