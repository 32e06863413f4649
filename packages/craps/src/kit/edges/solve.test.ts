import { expect, test } from "vitest";
import { bettorChip, DOUBLE } from "../../../test/chips.ts";
import { catalogOf } from "../../../test/table.ts";
import { roll } from "../../dice/roll.ts";
import { craps } from "../../game.ts";
import { wagers } from "../wagers.ts";

const PRODUCTS = [
  DOUBLE,
  bettorChip("coin", (payout, { rng }) => (rng.chance(25) ? payout * rng.int(2, 4) : payout)),
  {
    id: "again",
    side: "shooter",
    onPostRoll: (raw, { rng, point }) =>
      point && raw.total === 7 && rng.chance(50) ? roll(rng.int(1, 6), rng.int(1, 6)) : raw,
  },
  { id: "stuck", side: "shooter", onPostRoll: () => roll(5, 5) },
  { id: "diary", side: "bettor", memory: 0, remember: (count) => count + 1 },
];
const controllerOf = (profile) => craps.controller(catalogOf(PRODUCTS), profile);
const tableOf = (chips, rules) => ({ products: chips.map((id) => `t/${id}`), rules });
const edgeOf = (bet, { chips = [], profile, rules, stake } = {}) =>
  wagers.edges(controllerOf(profile), tableOf(chips, rules), { bet, stake })[0];

test.each(
  Object.entries({
    pass: "7/495",
    come: "7/495",
    "dont-pass": "3/220",
    "dont-come": "3/220",
    "pass-odds": "0/1",
    "dont-come-odds-5": "0/1",
    "put-4": "1/3",
    "place-4": "1/15",
    "place-9": "1/25",
    "place-6": "1/66",
    "buy-10": "1/60",
    "lay-6": "1/44",
    field: "1/18",
    "hard-4": "1/9",
    "hard-8": "1/11",
    "big-6": "1/11",
    "any-7": "1/6",
    twelve: "5/36",
    "hop-2-5": "1/9",
    horn: "1/8",
    world: "2/15",
    "c-and-e": "1/9",
    small: "139241/760760",
    all: "4959941501491/24067258815600",
  }),
)("the house's edge on %s is %s", (bet, edge) => expect(edgeOf(bet).edge).toBe(edge));

test("the fire bet's edge is 20.763%", () => expect(edgeOf("fire").percent).toBeCloseTo(20.763, 3));

test("edges follow the profile, and rounding only when a stake is given", () => {
  expect(edgeOf("pass", { profile: { "craps.crapless": true } }).edge).toBe("373/6930");
  expect(edgeOf("buy-4", { profile: { "craps.commission.upFront": true } }).edge).toBe("1/21");
  expect(edgeOf("place-6", { profile: { "craps.pays.place.6-8.stake": 7, "craps.pays.place.6-8.win": 8 } }).edge).toBe(
    "2/77",
  );
  expect(edgeOf("place-6", { stake: 5 }).edge).toBe("1/11");
});

test("a chip's draws are enumerated", () => {
  expect(edgeOf("any-7", { chips: ["double"] }).edge).toBe("-1/2");
  // A win pays 4 × (3/4 + 1/4 × 3) = 6 on average.
  expect(edgeOf("any-7", { chips: ["coin"] }).edge).toBe("-1/6");
  // On a point, a 7 stands with chance 1/12 + 1/72 = 7/72.
  expect(edgeOf("any-7", { chips: ["again"] }).edge).toBe("37/72");
});

test("it says plainly when there is no exact answer", () => {
  expect(() => edgeOf("pass", { chips: ["diary"] })).toThrow(
    "diary remembers earlier rolls, so there is no exact edge.",
  );
  expect(() => edgeOf("place-6", { chips: ["stuck"] })).toThrow("can stand for ever");
});

test.each([
  ["pass", []],
  ["dont-pass", []],
  ["come", ["coin"]],
  ["pass", ["again", "coin", "double"]],
  ["hard-6", ["again"]],
])("the simulated mean of %s with %j agrees with the exact one", (bet, chips) => {
  const { begin } = wagers.sessions(controllerOf(), tableOf(chips), { bets: [{ bet, amount: 600 }] });
  const edges = Array.from({ length: 20 }, (_, seed) => {
    const session = begin(`agree-${seed}`, null);
    session.play(200_000);
    return (-100 * session.net) / session.wagered;
  });
  const mean = edges.reduce((a, b) => a + b) / 20;
  const error = Math.sqrt(edges.reduce((sum, edge) => sum + (edge - mean) ** 2, 0) / 19 / 20);
  expect(error).toBeLessThan(1);
  expect(Math.abs(mean - edgeOf(bet, { chips }).percent)).toBeLessThan(3.5 * error);
});
