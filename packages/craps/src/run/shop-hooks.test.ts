import { expect, test } from "vitest";
import { PLUS_FIVE } from "../../test/chips.ts";
import { TestTable } from "../../test/table.ts";

const BARE = { "craps.run.cores": 0, "craps.run.shooterPicks": 0 };
const runWith = (products, profile = {}) => new TestTable({ mode: "run", products, profile: { ...BARE, ...profile } });
const gain = (amount) => ({ command: "gain", amount });
const chips = (...ids) => ids.map((id) => ({ ...PLUS_FIVE, id }));
const slotsOf = (table) => table.seat().loadout.slots.map(({ id }) => id.slice(2));

test("shopPrice is told which product it prices, and of none for a reroll", () => {
  const shopPrice = (price, { ware }) => (ware?.synergyTags.includes("free") ? 0 : price);
  const wares = [...chips("dear"), { ...PLUS_FIVE, id: "gift", synergyTags: ["free"] }];
  const table = runWith([...wares, { id: "pass", shopPrice }]).grant("pass");
  expect(table.win(1000).seat().prices).toEqual({ "t/dear": 100, "t/gift": 0, reroll: 50 });
});

test.each([
  [0, 0],
  [10_000, 3],
])("an offerWeight of %i for a modifier puts it on %i of three offers", (weight, expected) => {
  const knobs = { odds: { unit: "chance", default: 50, min: 0, max: 100 } };
  const foil = { ...PLUS_FIVE, id: "foil", kind: "modifier", knobs, inShop: { chance: "odds" } };
  const hone = { id: "hone", offerWeight: (usual, { ware }) => (ware.kind === "modifier" ? weight : usual) };
  const table = runWith([...chips("a", "b", "c"), foil, hone]).grant("hone");
  expect(table.win(1000).run.shop.offers.filter(({ modifiers }) => modifiers)).toHaveLength(expected);
});

test("onSkip hears of a booster that is turned down, but not of going back or of a pick", () => {
  const open = { command: "offerProducts", of: { side: "bettor" }, count: 2, picks: 1 };
  const bowl = {
    id: "bowl",
    onSkip: ({ productId, kind }) => [gain(productId === "t/pack" && kind === "booster" ? 7 : 0)],
  };
  const products = [...chips("a", "b"), bowl, { id: "pack", kind: "booster", onUse: () => [open] }];
  const table = runWith(products, { "craps.slots.bettor": 1 }).grant("bowl", "pack");
  expect(table.do("CHOOSE", { option: "t/a" }).do("CANCEL_CHOICE").bankroll()).toBe(1000);
  expect(table.do("CANCEL_CHOICE").bankroll()).toBe(1007);
  expect(runWith(products).grant("bowl", "pack").do("CHOOSE", { option: "t/a" }).bankroll()).toBe(1000);
});

test("a product that comes later reads which consumables were used, until a run starts", () => {
  const snack = { id: "snack", kind: "consumable", onUse: () => [] };
  const teller = { id: "teller", reads: ["used"], status: ({ used }) => `${used.count} ${used.last}` };
  const table = new TestTable({ products: [snack, teller], profile: BARE }).grant("snack", "snack");
  table.do("USE_ITEM", { uid: 1 }).do("USE_ITEM", { uid: 2 });
  expect(table.grant("teller").seat().loadout.slots[0].status).toBe("2 t/snack");
  expect(table.do("START_RUN").grant("teller").seat().loadout.slots[0].status).toBe("0 null");
});

test.each([
  [["reactsUnused"], null],
  [[], "bust"],
])("an unused consumable with the traits %j leaves a lost run as %s", (traits, ended) => {
  const fairy = { id: "fairy", kind: "consumable", traits, onAboutToLose: () => [gain(40), { $request: "expire" }] };
  const table = runWith([fairy]).grant("fairy").bet("pass", 1000).roll(1, 1);
  expect([table.run.ended, table.seat().holdings.items.length]).toEqual([ended, ended ? 1 : 0]);
});

test.each([
  ["self", 1, ["mover", "a", "b"]],
  ["first", 100, ["b", "mover", "a"]],
  ["right", 1, ["a", "b", "mover"]],
])("moveCopy of %s to slot %i gives the order %j", (copy, slot, order) => {
  const mover = { id: "mover", onArrive: () => [{ command: "moveCopy", copy, slot }] };
  expect(slotsOf(runWith([...chips("a", "b"), mover]).grant("a", "b", "mover"))).toEqual(order);
});

test("itemUses repeats a consumable's commands and its hooks, for the price of one", () => {
  const bark = { id: "bark", itemUses: (uses, { ware }) => (ware.id === "t/tonic" ? uses + 1 : uses) };
  const tonic = { ...PLUS_FIVE, id: "tonic", kind: "consumable", onUse: () => [gain(100)] };
  const table = runWith([bark, tonic]).grant("bark", "tonic").do("USE_ITEM", { uid: 2 });
  expect([table.bankroll(), table.seat().holdings.items]).toEqual([1200, []]);
  expect([table.win(10).bankroll(), table.win(10).bankroll()]).toEqual([1220, 1230]);
});

test("taking away more seven-outs than are left does not swallow one that is given later", () => {
  const change = (id, count) => ({ id, onArrive: () => [{ command: "addSevenOuts", count }] });
  const table = runWith([change("take", -9), change("give", 1)], { "craps.run.sevenOuts": 3 });
  expect(table.grant("take", "give").view().run.sevenOutsLeft).toBe(2);
});
