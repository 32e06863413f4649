import { expect, test } from "vitest";
import { TestTable } from "../../test/table.ts";

const runWith = (keys) =>
  new TestTable({
    mode: "run",
    profile: Object.fromEntries(Object.entries(keys).map(([key, value]) => [`craps.run.${key}`, value])),
  });

/** Goes all in on the pass line until the blind is cleared. */
function clear(table) {
  for (const { ante } = table.run; table.run.ante === ante; ) table.win(table.bankroll());
  return table;
}

test("the target grows exactly, and is then rounded down to the profile's figures", () => {
  const table = runWith({ initialTarget: 1234, anteMultiplier: 3, figures: 2 });
  const targets = [table.run.target, clear(table).run.target, clear(table).run.target, clear(table).run.target];
  // The exact amounts are 3,702, 11,106 and 33,318.
  expect(targets).toEqual([1234, 3700, 11_000, 33_000]);
});

test("the layout's limit counts every bet of one bettor but the odds", () => {
  const table = runWith({ maxBet: 100, layoutMax: 250 }).join("bob");
  table.bet("pass", 100).roll(2, 2).bet("pass-odds", 300).bet("field", 100).bet("field", 100, "bob");
  expect(table.view().limits).toEqual({ min: 5, max: 100, layout: 250 });
  expect(table.moves("PLACE_BET").find(({ action }) => action.betId === "come").range).toMatchObject({ max: 50 });
  expect(table.refusal("PLACE_BET", { betId: "come", amount: 51 })).toMatchObject({
    code: "OVER_LAYOUT_LIMIT",
    message: "Your bets may add up to 250, odds aside, which leaves room for 50.",
  });
  table.bet("come", 50);
  expect(table.moves("PLACE_BET").filter(({ enabled }) => enabled)).toEqual([]);
  expect(table.do("REMOVE_BET", { betId: "field" }).bet("place-6", 96).bankroll()).toBe(454);
});

test("free play has no limit on the layout", () => {
  expect(new TestTable({ profile: { "craps.run.layoutMax": 100 } }).view().limits.layout).toBeNull();
});

test("a blind sells only so many levels, to the whole table", () => {
  const table = runWith({ levelsPerBlind: 1 }).join("bob").do("LEVEL_BET", { betId: "field" });
  expect(table.view().run.levelsLeft).toBe(0);
  expect(table.refusal("LEVEL_BET", { betId: "come", player: "bob" }).code).toBe("NO_LEVELS_LEFT");
  expect(clear(table).view().run.levelsLeft).toBe(1);
  expect(table.do("LEVEL_BET", { betId: "come" }).run.betLevels).toEqual({ field: 2, come: 2 });
});

test("the cap on levels rises every few antes, and their price with each", () => {
  const table = runWith({ levelsPerAnte: 1, antesPerCap: 2, levelCostMultiplier: 3 });
  table.do("LEVEL_BET", { betId: "field" });
  expect(clear(table).view().run).toMatchObject({ ante: 2, highestLevel: 2, levelCost: 300 });
  expect(table.refusal("LEVEL_BET", { betId: "field" }).code).toBe("LEVEL_CAP");
  const before = clear(table).bankroll();
  expect(table.view().run).toMatchObject({ ante: 3, highestLevel: 3, levelCost: 900 });
  expect(table.do("LEVEL_BET", { betId: "field" }).bankroll()).toBe(before - 1800);
});

test("each seven-out that is left adds to the reward", () => {
  const table = runWith({ reward: 7, spareReward: 5, sevenOuts: 4 });
  expect(table.view().run).toMatchObject({ reward: 407, spareReward: 100 });
  table.bet("pass", 10).roll(2, 2).roll(3, 4);
  expect(table.view().run.reward).toBe(307);
  expect(clear(table).log.findLast(({ cause }) => cause === "reward").amount).toBe(307);
});

test("a profile can leave put bets out of a run, and free play keeps them", () => {
  const profile = { "craps.run.putBets": false };
  const put = { betId: "put-6", amount: 10 };
  const pointOn = (table) => table.bet("pass", 10).roll(2, 2);
  expect(pointOn(new TestTable({ mode: "run", profile })).refusal("PLACE_BET", put).code).toBe("BET_NOT_OFFERED");
  expect(pointOn(new TestTable({ profile })).do("PLACE_BET", put).bankroll()).toBe(980);
});

test("a limit on the number of bets leaves room for odds, and for adding to a bet that is up", () => {
  const table = runWith({ mostBets: 2 }).bet("pass", 10).roll(2, 2).bet("pass-odds", 10).bet("field", 10);
  expect(table.refusal("PLACE_BET", { betId: "come", amount: 10 })).toMatchObject({
    code: "TOO_MANY_BETS",
    message: "You may have 2 bets up at once, odds aside.",
  });
  expect(table.bet("field", 10).bet("pass-odds", 10).bankroll()).toBe(950);
});

test("only the first blind has the profile's further seven-outs", () => {
  const table = runWith({ sevenOuts: 3, firstSevenOuts: 2 });
  expect(table.view().run.sevenOutsLeft).toBe(5);
  expect(clear(table).view().run.sevenOutsLeft).toBe(3);
});
