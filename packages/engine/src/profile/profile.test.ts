import { expect, test } from "vitest";
import { z } from "zod";
import { admitProduct } from "../catalog/admit.ts";
import { joinCatalogs, resolveId, rowsOf } from "../catalog/catalog.ts";
import { chance, count, money, percent, times } from "../catalog/knobs.ts";
import { SHOP_KNOBS } from "../shop/shop-knobs.ts";
import { Content } from "./content.ts";
import { profileChanges, profileKeys, profileProblems, resolveProfile } from "./keys.ts";

const game = {
  id: "toy",
  name: "Toy",
  knobs: { shop: SHOP_KNOBS, rounds: count(3) },
  hooks: ["onScore"],
  events: [],
  ruleEffect: z.unknown(),
  rowProblem: () => undefined,
  profileConflicts: () => [],
};
const ROW = {
  id: "charm",
  name: "Charm",
  kind: "permanent",
  knobs: { bonus: percent(50, { max: 500 }), by: times(1.5), odds: chance(25), tip: money(1500) },
  text: "{bonus}, {by}, {odds}, {tip}; {memory.seen}.",
  memory: { seen: [] },
  onScore: (score) => score,
};
const catalog = { products: [admitProduct(game, "pack", ROW)], rules: [] };
const keys = profileKeys([game], rowsOf(catalog));
const tuned = (profile) => new Content("toy", catalog, profile).product("pack/charm");

test("card text is a template over the knobs, so it follows the profile", () => {
  expect(tuned({}).card.text).toBe("50%, ×1.5, 25%, 1,500; none.");
  expect(tuned({ "pack/charm.bonus": 75, "pack/charm.by": 2.25 }).card.text).toBe("75%, ×2.25, 25%, 1,500; none.");
});

test("a price follows the rarity unless the profile sets one", () => {
  const prices = [{}, { "pack/charm.rarity": "rare" }, { "toy.shop.cost.common": 7 }, { "pack/charm.price": 9 }];
  expect(prices.map((profile) => tuned(profile).price)).toEqual([100, 300, 7, 9]);
});

test("a resolved profile has every key, and its changes are only what differs", () => {
  const resolved = resolveProfile([game], keys, { "toy.rounds": 5, "pack/charm.bonus": 50 });
  expect(Object.keys(resolved)).toEqual([...keys.keys()]);
  expect(profileChanges(keys, resolved)).toEqual({ "toy.rounds": 5 });
});

test.each([
  ["pack/charm.bonsu", 1, 'There is no key "pack/charm.bonsu". Did you mean "pack/charm.bonus"?'],
  ["pack/charm.bonus", 501, "pack/charm.bonus must be from 0% to 500%, not 501."],
  ["pack/charm.bonus", 1.5, "pack/charm.bonus must be a whole number, not 1.5."],
  ["pack/charm.by", 1.005, "pack/charm.by takes two decimals at most, not 1.005."],
  ["pack/charm.enabled", "yes", 'pack/charm.enabled must be true or false, not "yes".'],
  ["pack/charm.rarity", "epic", 'pack/charm.rarity must be one of common, uncommon, rare, legendary, not "epic".'],
])("%s = %j is refused", (key, value, message) => {
  expect(profileProblems([game], keys, { [key]: value })).toMatchObject([{ key, message }]);
});

test.each([
  [{ text: "{bonsu}" }, "{bonsu} is neither a knob nor a part of the memory"],
  [{ onScor: ROW.onScore }, 'Toy has no hook called onScor. Did you mean "onScore"?'],
  [{ onScore: undefined }, "it does nothing"],
  [{ id: "My Charm" }, "id: use lower-case letters, digits and hyphens"],
  [{ knobs: { ...ROW.knobs, price: money(1) } }, "knobs.price"],
  [{ knobs: { ...ROW.knobs, bonus: percent(50, { max: 10 }) } }, "knobs.bonus.default: must be from 0% to 10%"],
  [{ luck: "bonus" }, '"bonus" must name a times knob'],
  [{ raritty: "rare" }, "raritty"],
  [{ kind: "booster" }, "a booster needs onUse"],
])("a row with %o is refused", (change, message) => {
  expect(() => admitProduct(game, "pack", { ...ROW, ...change })).toThrow(message);
});

test("an id may leave out its pack only where that is not ambiguous, and is never shared", () => {
  const ids = ["a/one", "a/two", "b/two"];
  expect([resolveId("one", ids), resolveId("two", ids, "b"), resolveId("a/two", ids, "b")]).toEqual([
    "a/one",
    "b/two",
    "a/two",
  ]);
  expect(() => resolveId("two", ids)).toThrow('"two" could be a/two or b/two.');
  expect(() => joinCatalogs([catalog, catalog])).toThrow("Two rows have the id pack/charm.");
});
