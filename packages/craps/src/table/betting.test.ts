import { expect, test } from "vitest";
import { TestTable } from "../../test/table.ts";

test.each([
  ["pass-odds", 31, "OVER_ODDS_CAP", "Odds on the 4 are capped at 3× your 10 pass bet."],
  ["come-odds-5", 5, "NO_FLAT_BET", "Come 5 odds need a come bet on the 5."],
  ["pass", 5, "BET_NOT_OFFERED", "Pass can be bet only on the come-out."],
  ["fire", 5, "BET_NOT_OFFERED", "Fire can be bet only before a shooter's first roll."],
  ["horn", 6, "UNEVEN_AMOUNT", "Horn is bet in 4 equal parts, so its stake must divide by 4."],
  ["field", -1, "INVALID_AMOUNT", "Field takes a whole stake of 1 or more, not -1."],
  ["field", 4, "UNDER_MINIMUM", "Field has a minimum of 5."],
  ["field", 5001, "OVER_MAXIMUM", "Field has a maximum of 5,000."],
  ["field", 991, "INSUFFICIENT_FUNDS", "Field for 991 is more than your bankroll of 990."],
  ["feild", 5, "UNKNOWN_BET", 'There is no bet "feild" under casino rules. Did you mean "field"?'],
])("a refusal of %s for %i names the bet and the rule", (betId, amount, code, message) => {
  const table = new TestTable().bet("pass", 10).roll(2, 2);
  expect(table.refusal("PLACE_BET", { betId, amount })).toEqual({ ok: false, code, message });
});

test("a top-up joins its position, and may be under the minimum", () => {
  const table = new TestTable().bet("place-6", 6).bet("place-6", 1);
  expect(table.view().seats[0].positions).toMatchObject([{ betId: "place-6", stake: 7, working: false }]);
});

test("a player with less than the minimum may go all in, and no less", () => {
  const table = new TestTable().join("bob", "bettor", 3);
  expect(table.moves("PLACE_BET", "bob")[0]).toMatchObject({
    enabled: true,
    action: { amount: 3 },
    range: { min: 3, max: 3 },
  });
  expect(table.refusal("PLACE_BET", { player: "bob", betId: "pass", amount: 2 }).code).toBe("UNDER_MINIMUM");
  expect(table.bet("pass", 3, "bob").bankroll("bob")).toBe(0);
});

test("odds default to full, and their range ends at the cap", () => {
  const moves = new TestTable().bet("pass", 10).roll(3, 3).moves("PLACE_BET");
  expect(moves.find(({ action }) => action.betId === "pass-odds")).toMatchObject({
    action: { amount: 50 },
    range: { min: 1, max: 50 },
  });
});

test("the announcement has a line for each payout, with the gain or cost and the new bankroll", () => {
  const table = new TestTable().bet("pass", 10).bet("dont-pass", 5).roll(2, 2);
  const said = () => table.events.flatMap((event) => event.call ?? event.line ?? []);
  expect(said()).toEqual(["2 and 2: 4. The point is 4."]);
  table.bet("pass-odds", 30).bet("place-4", 10).bet("field", 5).bet("any-7", 2).roll(1, 3);
  expect(said()).toEqual([
    "1 and 3: 4, the point: a winner.",
    "Pass wins 10. Bankroll 958.",
    "Pass odds win 60. Bankroll 1,048.",
    "Don't pass loses 5. Bankroll 1,048.",
    "Place 4 wins 18 and stays up. Bankroll 1,066.",
    "Field wins 5. Bankroll 1,076.",
    "Any seven loses 2. Bankroll 1,076.",
  ]);
  table.bet("dont-pass", 20).roll(6, 6);
  expect(said()).toEqual(["6 and 6: 12, craps.", "Don't pass: 20 returned. Bankroll 1,076."]);
  table.roll(5, 6);
  expect(said()).toEqual(["5 and 6: 11, a natural."]);
  table.roll(3, 3).roll(3, 4);
  expect(said()).toEqual(["3 and 4: 7, seven out.", "Place 4 loses 10. Bankroll 1,076."]);
});

test("Mister Green comes at the end of a round, to a player whose wealth is 0", () => {
  const table = new TestTable().bet("pass", 995).bet("place-6", 5).roll(1, 1);
  expect(table.bankroll()).toBe(0);
  table.roll(2, 2).roll(3, 4);
  expect(table.eventsOf("POSTING")).toMatchObject([{ cause: "mister-green", amount: 1000, balance: 1000 }]);
});

test("Mister Green comes to a player who steps away with nothing, but never in a run", () => {
  const table = new TestTable().roll(2, 2).bet("field", 1000).roll(3, 3);
  expect(table.bankroll()).toBe(0);
  expect(table.do("STEP_AWAY").bankroll()).toBe(1000);
  expect(new TestTable({ mode: "run" }).bet("pass", 1000).roll(1, 1).do("STEP_AWAY").bankroll()).toBe(0);
});

test("a gain past 10^15 is clipped, and the clipped amount is what is posted", () => {
  const profile = { "craps.table.buyIn": 1e15, "craps.table.bankroll": 1e15 - 100, "craps.table.maxBet": 0 };
  const table = new TestTable({ profile }).bet("two", 1e14).roll(1, 1);
  expect(table.eventsOf("POSTING")).toMatchObject([{ amount: 1e14 + 100, balance: 1e15 }]);
  expect(table.eventsOf("SETTLED")).toMatchObject([{ payout: 100 }]);
});

test("clearing returns odds with their flat bet, and leaves a contract bet", () => {
  const table = new TestTable().bet("pass", 10).bet("dont-pass", 10).roll(2, 2).bet("dont-pass-odds", 20);
  expect(table.do("CLEAR_BETS").bankroll()).toBe(990);
  expect(table.seat().positions.map(({ betId }) => betId)).toEqual(["pass"]);
  expect(table.refusal("CLEAR_BETS").code).toBe("NO_POSITION");
});
