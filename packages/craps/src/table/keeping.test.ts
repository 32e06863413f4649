import { Books } from "@boxman/engine";
import { expect, test } from "vitest";
import { type TestOptions, TestTable } from "../../test/table.ts";

class KeepingTable extends TestTable {
  keep(betId: string, amount: number): this {
    return this.do("PLACE_BET", { betId, amount, keep: true });
  }

  /** Rolls, and starts the next round if that one is over. */
  turn(a: number, b: number): this {
    return this.roll(a, b).state.puck.ending ? this.do("START_ROUND") : this;
  }

  repeat(): this {
    return this.do("REPEAT_BETS", this.moves("REPEAT_BETS")[0].action);
  }

  get due(): Record<string, number> {
    return Object.fromEntries(this.view().seats[0].kept.flatMap(({ betId, due }) => (due ? [[betId, due]] : [])));
  }

  get up(): Record<string, number> {
    return Object.fromEntries(this.seat().positions.map(({ betId, stake }) => [betId, stake]));
  }
}

function run(profile: TestOptions["profile"], bosses?: TestOptions["bosses"]): KeepingTable {
  return new KeepingTable({ mode: "run", profile, bosses });
}

test("a seat that keeps no bet has none of the moves for kept bets", () => {
  const table = new KeepingTable().bet("field", 10).turn(3, 3);
  expect(["REPEAT_BETS", "SCALE_BETS", "STOP_KEEPING"].flatMap((type) => table.moves(type))).toEqual([]);
});

test("each kept bet goes back when it can next work, and odds go back within their cap", () => {
  const table = new KeepingTable().keep("pass", 10).turn(3, 3).keep("pass-odds", 50).keep("come", 15);
  table.keep("place-5", 20).turn(2, 3);
  expect(table.due).toEqual({ come: 15 });
  table.roll(3, 4);
  expect(table.due).toEqual({ pass: 10 });
  expect(table.refusal("REPEAT_BETS", { cost: 10 }).code).toBe("ROUND_OVER");
  table.do("START_ROUND").repeat().turn(2, 2).repeat();
  expect(table.up).toEqual({ pass: 10, "pass-odds": 30, come: 15, "place-5": 20 });
});

test("a bet that was called on goes back called on", () => {
  const table = new KeepingTable().keep("hard-8", 5).do("SET_WORKING", { betId: "hard-8", working: true });
  expect(table.turn(3, 4).repeat().view().seats[0].positions).toMatchObject([{ betId: "hard-8", working: true }]);
});

test("putting bets back stakes the cost that was shown or nothing, however often it is sent", () => {
  const table = new KeepingTable({ profile: { "craps.commission.upFront": true } });
  table.keep("lay-4", 40).keep("field", 10).turn(2, 2);
  expect(table.refusal("REPEAT_BETS", { cost: 50 })).toMatchObject({ code: "TOO_LATE", message: /costs 51/ });
  const before = table.bankroll();
  expect(table.do("REPEAT_BETS", { cost: 51 }).bankroll()).toBe(before - 51);
  expect(table.refusal("REPEAT_BETS", { cost: 51 }).code).toBe("NOTHING_TO_REPEAT");
});

test("kept bets share what is left of the bankroll", () => {
  const table = new KeepingTable().keep("field", 300).keep("any-7", 300).turn(3, 3);
  expect(table.due).toEqual({ field: 300, "any-7": 100 });
});

test("a boss's ban and limit hold a kept bet back only while they last", () => {
  const effects = [
    { kind: "ban", bets: ["field"] },
    { kind: "limit", limit: "max", percent: 50 },
  ];
  const table = run({ "craps.run.maxBet": 100 }, [{ id: "grump", effects }]);
  table.keep("field", 10).keep("pass", 80).turn(3, 4).do("FORCE_BOSS", { ruleId: "t/grump" });
  expect(table.due).toEqual({ pass: 50 });
  expect(table.do("FORCE_BOSS", { ruleId: null }).due).toEqual({ field: 10, pass: 80 });
});

test("doubling stakes nothing until the bets are put back, and stops at the maximum", () => {
  const table = run({ "craps.run.maxBet": 100 }).keep("field", 30).do("SCALE_BETS", { factor: 2 });
  expect([table.up, table.due]).toEqual([{ field: 30 }, { field: 30 }]);
  expect(table.do("SCALE_BETS", { factor: 2 }).repeat().up).toEqual({ field: 100 });
  expect(table.refusal("SCALE_BETS", { factor: 2 }).code).toBe("AT_LIMIT");
});

test("halving takes down only what can be made again, and keeps to the minimum and to equal parts", () => {
  const table = new KeepingTable().keep("dont-pass", 40).turn(2, 2).keep("place-6", 8).keep("horn", 12);
  table.do("SCALE_BETS", { factor: 0.5 });
  expect([table.up, table.due]).toEqual([{ "dont-pass": 40 }, { "place-6": 5, horn: 4 }]);
  expect(table.turn(3, 4).due).toEqual({ "dont-pass": 20, horn: 4 });
});

test("a bet is no longer kept once it is taken down, dropped or opposed, or a run starts", () => {
  const table = new KeepingTable({ profile: { "craps.run.refuseOpposing": true } });
  const kept = () => table.view().seats[0].kept.map(({ betId }) => betId);
  table.keep("field", 10).keep("two", 1).keep("pass", 5).do("REMOVE_BET", { betId: "field" }).turn(3, 4);
  table.do("STOP_KEEPING", { betId: "two" });
  expect(kept()).toEqual(["pass"]);
  table.do("CLEAR_BETS");
  expect(kept()).toEqual([]);
  table.keep("field", 10).do("START_RUN").keep("pass", 10).turn(3, 4).keep("dont-pass", 10);
  expect(kept()).toEqual(["dont-pass"]);
});

test("taking every bet down to reach the target keeps them for the next ante", () => {
  const table = run({ "craps.run.initialTarget": 1100 }).keep("pass", 10).turn(2, 2).keep("place-6", 300).turn(3, 3);
  expect(table.do("CLEAR_BETS").run.ante).toBe(2);
  expect(table.due).toEqual({ "place-6": 300 });
});

test("the audit accounts for bets that are put back, and holds them to the cost that the action names", () => {
  const table = new KeepingTable({ profile: { "craps.commission.upFront": true } });
  table.keep("pass", 10).turn(2, 2).keep("lay-6", 120).keep("field", 15).turn(3, 3).repeat();
  const audit = (steps: typeof table.steps): void => {
    const books = new Books(table.controller.game.authority.auditor);
    for (const step of steps) books.read(step);
  };
  const { action, events } = table.steps.at(-1);
  expect(action.cost).toBe(140);
  expect(() => audit(table.steps)).not.toThrow();
  expect(() => audit(table.steps.with(-1, { action: { ...action, cost: 135 }, events }))).toThrow(/is -140/);
});
