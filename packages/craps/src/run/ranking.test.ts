import { expect, test } from "vitest";
import { TestTable } from "../../test/table.ts";

const rankedRun = (options = {}) => new TestTable({ mode: "run", rigged: false, ...options });
const statusOf = (table) => table.controller.status(table.state);

test("a visitor who buys a level before the first roll and leaves makes the run unranked", () => {
  const table = rankedRun().join("bob").do("LEVEL_BET", { player: "bob", betId: "pass" });
  expect(table.state.ranked).toBe(true);
  expect(table.do("LEAVE_TABLE", { player: "bob" }).state.ranked).toBe(false);
});

test("so does a host who buys one and leaves the run to a friend", () => {
  expect(rankedRun().do("LEVEL_BET", { betId: "pass" }).join("bob").do("LEAVE_TABLE").state.ranked).toBe(false);
});

test("so does a visitor whose money clears an ante before the first roll", () => {
  const windfall = { id: "windfall", kind: "consumable", onUse: () => [{ command: "gain", amount: 1000 }] };
  const table = rankedRun({ products: [windfall], rigged: true }).join("bob");
  table.state = { ...table.state, ranked: true };
  table.do("GRANT_PRODUCT", { player: "bob", productId: "t/windfall" });
  table.do("USE_ITEM", { player: "bob", uid: table.seat("bob").holdings.items[0].uid });
  expect([table.run.ante, table.do("LEAVE_TABLE", { player: "bob" }).state.ranked]).toEqual([2, false]);
});

test("a visitor who leaves nothing behind changes neither the ranking nor the party", () => {
  const table = rankedRun().join("bob").do("LEVEL_BET", { betId: "pass" }).bet("pass", 10, "bob");
  table.do("LEAVE_TABLE", { player: "bob" }).bet("field", 5).do("ROLL");
  expect(table.view().run).toMatchObject({ ranked: true, partySize: 1 });
});

test("a bettor who leaves after the first roll stays in the party, and a spectator was never in it", () => {
  const table = rankedRun().join("bob").join("cy", "spectator").bet("field", 5).do("ROLL");
  table.do("LEAVE_TABLE", { player: "bob" }).do("LEAVE_TABLE", { player: "cy" });
  expect(table.view().run).toMatchObject({ ranked: true, partySize: 2 });
  expect(statusOf(table).run.departed).toEqual(["bob"]);
});

test("a table says that joining would unrank it, for just as long as that is so", () => {
  const table = rankedRun();
  expect(statusOf(table).joiningUnranks).toBe(false);
  expect(statusOf(table.bet("field", 5).do("ROLL")).joiningUnranks).toBe(true);
  expect(statusOf(table.join("bob")).joiningUnranks).toBe(false);
});

test("a won run's last stage is the ante that won it, until it plays on", () => {
  const table = new TestTable({ mode: "run", profile: { "craps.run.lastAnte": 1 } }).win(1000);
  expect(statusOf(table).run.lastStage).toBe(1);
  expect(statusOf(table.do("CHOOSE", { option: "play-on" })).run.lastStage).toBe(2);
});

test("a bettor who is removed gets even a contract bet back, loses both seats and stays in the party", () => {
  const table = new TestTable({ mode: "run" }).join("bob").do("TAKE_SHOOTER_SEAT", { player: "bob" });
  table.bet("pass", 10, "bob").roll(2, 2);
  const { state, events } = table.controller.apply(table.state, { type: "REMOVE_PLAYER", player: "bob" });
  expect(events).toContainEqual(expect.objectContaining({ type: "SETTLED", betId: "pass", principalReturned: 10 }));
  expect(state.seats.filter(({ id }) => id.startsWith("bob"))).toEqual([]);
  expect(state.run.departed).toEqual(["bob"]);
});
