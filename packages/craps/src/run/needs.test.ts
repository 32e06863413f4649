import { expect, test } from "vitest";
import { PLUS_FIVE } from "../../test/chips.ts";
import { catalogOf, TestTable } from "../../test/table.ts";
import { offerable } from "./shop.ts";

const BARE = { "craps.run.cores": 0, "craps.run.shooterPicks": 0, "craps.shop.checkNeeds": true };
const LAST = { "craps.run.lastAnte": 1 };
const BOSS = { "craps.boss.every": 1 };
const NO_ODDS = Object.fromEntries(["4-10", "5-9", "6-8"].map((pair) => [`craps.oddsCap.take.${pair}`, 0]));
const needing = (...needs) => ({ ...PLUS_FIVE, offered: { needs } });
const item = (fields) => ({ kind: "consumable", onUse: () => [], ...fields });
const ODDS_CHIP = { ...PLUS_FIVE, needsBets: ["pass-odds"] };
const HELD = [
  PLUS_FIVE,
  { ...PLUS_FIVE, id: "chancy", knobs: { odds: { unit: "chance", default: 5, min: 0, max: 100 } } },
  { id: "drill", side: "shooter", onArrive: () => [{ command: "setFace", face: "1-1", number: 6 }] },
];

/** Says whether a row may be offered in the first ante of a run with this profile, boss and product. */
function isOffered(row, { profile = {}, effect = { kind: "markup", percent: 0 }, boss = {}, held } = {}) {
  const table = new TestTable({
    mode: "run",
    products: [{ ...row, id: "row" }, ...HELD],
    bosses: [{ id: "boss", effects: [effect], ...boss }],
    profile: { ...BARE, ...profile },
  });
  if (held) table.grant(held);
  return offerable(table.controller.table(table.state), ({ id }) => id === "t/row").length === 1;
}

const lastUnder = (effect) => ({ profile: { ...LAST, ...BOSS }, effect });

test.each([
  ["growth in the last blind", needing("laterBlind"), { profile: LAST }, { profile: { "craps.run.lastAnte": 2 } }],
  ["a reward in the last blind", { blindReward: (reward) => reward + 1 }, { profile: LAST }, {}],
  ["a seven-out with no limit", { sevenOuts: (count) => count + 1 }, {}, { profile: { "craps.run.sevenOuts": 3 } }],
  [
    "a boss item with no boss to come",
    item({ requires: ["boss"] }),
    { profile: { "craps.boss.every": 4, "craps.run.lastAnte": 3 } },
    { profile: { "craps.boss.every": 4, "craps.run.lastAnte": 4 } },
  ],
  [
    "a boss item when the only boss is fixed beyond the end",
    item({ requires: ["boss"] }),
    { profile: { "craps.run.lastAnte": 4 }, boss: { at: 5 } },
    { profile: { "craps.run.lastAnte": 5 }, boss: { at: 5 } },
  ],
  ["an item for the next boss with none shown", item({ requires: ["nextBoss"] }), {}, { profile: BOSS }],
  ["a boss when there is one", needing("noBoss"), { profile: BOSS }, {}],
  ["a chip for odds where none may be taken", ODDS_CHIP, { profile: NO_ODDS }, {}],
  [
    "a chip for odds that the last boss forbids",
    ODDS_CHIP,
    lastUnder({ kind: "limit", limit: "odds", percent: 0 }),
    { profile: BOSS, effect: { kind: "limit", limit: "odds", percent: 0 } },
  ],
  [
    "a chip for a bet that the last boss bans",
    { ...PLUS_FIVE, needsBets: ["place-6"] },
    lastUnder({ kind: "ban", bets: ["place"] }),
    lastUnder({ kind: "ban", bets: ["place-8"] }),
  ],
  [
    "a chip that the last boss silences",
    PLUS_FIVE,
    lastUnder({ kind: "mute", rarity: "common" }),
    lastUnder({ kind: "mute", slot: 1 }),
  ],
  [
    "a copier with only a silent chip to copy",
    { side: "bettor", copies: "left" },
    { profile: BOSS, effect: { kind: "mute", slot: 1 }, held: "plus-five" },
    { held: "plus-five" },
  ],
  ["an item for a chip with no chip", item({ targets: ["chip"] }), { held: "drill" }, { held: "plus-five" }],
  ["luck with no chance to scale", needing("chance"), { held: "plus-five" }, { held: "chancy" }],
  ["a chip for edited dice with fair ones", needing("editedDice"), {}, { held: "drill" }],
])("the shop leaves out %s, but only where the profile checks needs", (_name, row, useless, useful) => {
  const unchecked = { ...useless, profile: { ...useless.profile, "craps.shop.checkNeeds": false } };
  expect([useless, useful, unchecked].map((table) => isOffered(row, table))).toEqual([false, true, true]);
});

test("a row with an unknown need is refused", () => {
  expect(() => catalogOf([needing("laterBlinds")])).toThrow(/no need called laterBlinds.*laterBlind/);
});

test("a row that is always offered is on every shelf until it is owned, and takes no draw", () => {
  const items = ["a", "b", "c", "d"].map((id) => item({ id }));
  const dare = { id: "dare", kind: "upgrade", price: 1, offered: { always: true }, onArrive: () => [] };
  const gift = item({
    id: "gift",
    offered: false,
    onUse: () => [{ command: "giveProduct", of: { kind: "upgrade" } }],
  });
  const shelf = (table) => table.run.shop.items.map(({ id }) => id);
  const [plain, dared] = [items, [dare, gift, ...items]].map((products) =>
    new TestTable({ mode: "run", products, profile: BARE }).win(1000),
  );
  expect(shelf(dared)).toEqual([...shelf(plain), "t/dare"]);
  dared.grant("gift").do("USE_ITEM", { uid: dared.seat().holdings.items[0].uid });
  expect(shelf(dared.do("REROLL_SHOP"))).toEqual([...shelf(plain.do("REROLL_SHOP")), "t/dare"]);
  dared.do("BUY_ITEM", { productId: "t/dare" });
  expect(shelf(dared.do("REROLL_SHOP"))).toEqual(shelf(plain.do("REROLL_SHOP")));
});
