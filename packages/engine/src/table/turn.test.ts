import { expect, test } from "vitest";
import { CoinTable } from "../../test/coin-game.ts";
import { deepFreeze } from "../json.ts";
import { MAX_MONEY } from "../money.ts";
import { Turn } from "./turn.ts";

function newTurn() {
  const { controller, state } = new CoinTable();
  const both = controller.play(state, { type: "JOIN_TABLE", player: "Bo", role: "player" }).state;
  return new Turn(controller.table(deepFreeze(both)));
}

test("a turn copies only the seats that it changes, and leaves the state before it alone", () => {
  const turn = newTurn();
  turn.post("Ann", -10, "stake");
  const [ann, bo] = turn.finish().seats;
  expect([ann.ledger.balance, turn.before.seats[0].ledger.balance]).toEqual([990, 1000]);
  expect(bo).toBe(turn.before.seats[1]);
});

test("a posting is clipped at the most that money can be, and what was really posted is its event", () => {
  const turn = newTurn();
  expect(turn.post("Ann", MAX_MONEY, "prize")).toBe(MAX_MONEY - 1000);
  expect(turn.post("Bo", 0, "prize")).toBe(0);
  expect(turn.events).toEqual([
    { type: "POSTING", player: "Ann", amount: MAX_MONEY - 1000, balance: MAX_MONEY, cause: "prize", subject: "" },
  ]);
  expect(() => turn.post("Bo", -1001, "stake")).toThrow("overdraw");
});

test("a stream goes on from where the last finished turn left it, whatever other streams or dropped turns have drawn", () => {
  const draw = (turn) => turn.stream("coin").below(1_000_000);
  const straight = newTurn();
  const expected = [draw(straight), draw(straight)];
  const first = newTurn();
  const drawn = draw(first);
  first.stream("shop").below(6);
  const next = () => new Turn({ ...first, state });
  const state = first.finish();
  draw(next());
  expect([drawn, draw(next())]).toEqual(expected);
});
