import { expect, it } from "vitest";
import { boost, chance, defineChip, defineProduct, gain, money, percent, roll } from "../index.ts";
import { callHook, handOf, loss, win } from "./index.ts";

const ROW = { id: "a", name: "A", text: "A." };
const bettor = (onPostResolve) => defineChip({ ...ROW, side: "bettor", knobs: { bonus: percent(50) }, onPostResolve });
const booster = bettor((events, { knobs }) => events.map((event) => boost(event, knobs.bonus)));
const shooter = defineChip({
  ...ROW,
  side: "shooter",
  knobs: { odds: chance(50) },
  onPostRoll: (raw, { rng, knobs }) => (rng.chance(knobs.odds) ? roll(rng.int(3, 6), 1) : raw),
});

it("a hook gets its knobs' defaults, unless the test sets them", () => {
  expect(callHook(booster, "onPostResolve", [win("pass", 10), loss("field", 5)])).toEqual([
    win("pass", 10, 15),
    loss("field", 5),
  ]);
  expect(callHook(booster, "onPostResolve", [win("pass", 10)], { knobs: { bonus: 200 } })[0].payout).toBe(30);
});

it("draws are answered in order", () => {
  expect(callHook(shooter, "onPostRoll", roll(1, 1), { draws: [true, 2] })).toEqual(roll(5, 1));
  expect(callHook(shooter, "onPostRoll", roll(1, 1), { draws: [false] })).toEqual(roll(1, 1));
});

it("hooks with no input or with two get their context too", () => {
  const product = defineProduct({
    ...ROW,
    kind: "consumable",
    knobs: { tip: money(7) },
    memory: 3,
    onUse: ({ knobs, memory }) => [gain(knobs.tip + memory)],
    remember: (count, _event, { knobs }) => count + knobs.tip,
  });
  expect(callHook(product, "onUse")).toEqual([gain(10)]);
  expect(callHook(product, "onUse", { memory: 1 })).toEqual([gain(8)]);
  expect(callHook(product, "remember", 1, { type: "blindStart", ante: 1 }, { knobs: { tip: 2 } })).toBe(3);
});

it("a result is judged against the test's own input, by its game's guard", () => {
  const product = defineProduct({
    ...ROW,
    game: "blackjack",
    kind: "permanent",
    settlement: (settled, { hand }) => ({ ...settled, stake: hand.total }),
    investmentProfit: (profit) => profit * 2,
  });
  const won = { result: "win", stake: 19, payout: 19, returned: 19 };
  expect(callHook(product, "settlement", won, { hand: handOf("10S", "9H") })).toEqual(won);
  expect(() => callHook(product, "settlement", won, { hand: handOf("10S", "8H") })).toThrow(/stake/);
  expect(callHook(product, "investmentProfit", -40, { investment: { id: "a/b", principal: 100 } })).toBe(-80);
});

it("a hand is counted", () => {
  expect(handOf("AS", "6H")).toMatchObject({ total: 17, soft: true, cards: [{ rank: "A" }, { suit: "hearts" }] });
});

const permanent = (fields) => defineProduct({ ...ROW, kind: "permanent", ...fields });
const reader = permanent({ reads: ["ante"], shopSlots: (_, { ante }) => ante });

it.each([
  [() => callHook(reader, "shopSlots", 3), /reads ante/],
  [() => callHook(reader, "shopSlots", 3, { ante: 0.5 }), /whole number/],
  [() => callHook(permanent({ shopSlots: (_, { rng }) => rng.int(1, 2) }), "shopSlots", 3), /may not draw/],
  [() => callHook(permanent({ kind: "consumable", onUse: () => [{ type: "win" }] }), "onUse"), /command/i],
  [() => callHook({ ...booster, text: "{bonsu}" }, "onPostResolve", []), /bonsu/],
  [() => callHook(shooter, "onPostRoll", roll(1, 1)), /`draws`/],
  [() => callHook(shooter, "remember", null, {}), /no remember hook/],
  [() => callHook(booster, "onPostResolve", [], { knobs: { bonsu: 1 } }), /no knob called bonsu/],
  [
    () =>
      callHook(
        bettor((_, { bankroll }) => bankroll),
        "onPostResolve",
        [],
      ),
    /reads bankroll/,
  ],
  [
    () =>
      callHook(
        bettor((events) => events.pop()),
        "onPostResolve",
        [win("pass", 1)],
      ),
    TypeError,
  ],
  [
    () =>
      callHook(
        bettor(() => []),
        "onPostResolve",
        [win("pass", 1)],
      ),
    /is missing/,
  ],
])("a mistake in a hook or its test throws: %#", (call, error) => {
  expect(call).toThrow(error);
});
