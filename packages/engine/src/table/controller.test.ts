import { describe, expect, test } from "vitest";
import { CoinTable, coinWith } from "../../test/coin-game.ts";
import { conformance } from "../../test/conformance.ts";
import { recoverStep } from "../log/replay.ts";

const PLUS = { id: "plus", prize: (prize) => prize + 5 };
const BROKEN = { id: "broken", prize: () => "a lot" };
const GIFT = {
  id: "gift",
  kind: "consumable",
  targets: ["size"],
  onUse: ({ targets }) => [{ command: "gain", amount: targets[0] === "large" ? 50 : 5 }],
};
const GROWING = {
  id: "growing",
  memory: 0,
  prize: (prize, { memory, rng }) => prize + memory + rng.int(0, 3),
  remember: (count) => count + 1,
};

conformance(coinWith([PLUS, BROKEN, GIFT, GROWING]));

describe("an action", () => {
  test.each([
    [{ type: "CALL", heads: "yes", amount: 1 }, "INVALID_ACTION"],
    [{ type: "CAL" }, "UNKNOWN_ACTION"],
    [{ type: "constructor" }, "UNKNOWN_ACTION"],
    [{ type: "CALL", heads: true, amount: 1001 }, "INSUFFICIENT_FUNDS"],
    [{ type: "CALL", heads: true, amount: 1, player: "Bo" }, "NOT_YOUR_SEAT"],
    [{ type: "JOIN_TABLE", player: "Ann", role: "player" }, "FORBIDDEN_ACTION"],
    [{ type: "CHOOSE", option: "small" }, "NO_CHOICE"],
  ])("such as %j is refused with %s", (action, code) => {
    expect(new CoinTable().attempt(action.type, action)).toMatchObject({ ok: false, code });
  });

  test("is logged without the fields that its rule does not know", () => {
    const { steps } = new CoinTable().attempt("CALL", { heads: true, amount: 1, note: "x" });
    expect(steps[0].action).toEqual({ type: "CALL", player: "Ann", heads: true, amount: 1 });
  });

  test("has its words added to its events only when they are sent", () => {
    const { controller, state, events } = new CoinTable().do("CALL", { heads: true, amount: 10 });
    expect(events.at(-1)).toEqual({ type: "CALLED", prize: 20 });
    const sent = controller.eventsFor(state, [...events, { type: "SECRET", to: "Bo" }], "Ann");
    expect(sent.at(-1)).toEqual({ type: "CALLED", prize: 20, line: "The prize is 20." });
  });

  test("is refused to a spectator, who is listed no move but leaving", () => {
    const { controller, state } = new CoinTable();
    const watched = controller.play(state, { type: "JOIN_TABLE", player: "Bo", role: "spectator" }).state;
    expect(controller.moves(watched, "Bo").map(({ action }) => action.type)).toEqual(["LEAVE_TABLE"]);
    expect(controller.act(watched, "Bo", { type: "CALL", heads: true, amount: 1 }).code).toBe("WRONG_PLAYER_ROLE");
  });
});

describe("a choice", () => {
  test("changes nothing until it is answered, and holds up the seat's other actions", () => {
    const table = new CoinTable([GIFT]);
    const before = table.state;
    expect(table.do("USE_ITEM", { uid: 1 }).events).toEqual([]);
    expect(table.attempt("CALL", { heads: true, amount: 1 }).code).toBe("CHOICE_PENDING");
    expect(table.attempt("CANCEL_CHOICE").state).toEqual(before);
    expect(table.do("CHOOSE", { option: "large" }).seat).toMatchObject({
      ledger: { balance: 1050 },
      holdings: { items: [] },
    });
  });

  test("asks a full seat what it gives up, and sells that for a share of what it really cost", () => {
    const table = new CoinTable([PLUS], []);
    for (let bought = 0; bought < 4; bought++) table.do("BUY", { productId: "t/plus" });
    expect([table.seat.ledger.balance, table.seat.choice.options.length]).toEqual([700, 3]);
    expect(table.do("CHOOSE", { option: "2" }).seat.loadout.slots.map(({ uid }) => uid)).toEqual([1, 3, 4]);
    expect(table.seat.ledger.balance).toBe(650);
  });
});

test("a product that faults is benched and refunded once, and the action is played again without it", () => {
  const table = new CoinTable([BROKEN, PLUS], [])
    .do("BUY", { productId: "t/broken" })
    .do("BUY", { productId: "t/plus" });
  expect(table.win()).toBe(25);
  expect(table.played.steps.map(({ action }) => action.type)).toEqual(["BENCH_PRODUCT", "CALL"]);
  expect(table.played.faults).toMatchObject([{ product: "t/broken", hook: "prize", code: "INVALID_NUMBER" }]);
  expect(table.seat.ledger.balance).toBe(1000 - 100 - 10 + 25);
  expect(table.attempt("BUY", { productId: "t/broken" }).ok).toBe(false);
});

test("a seat is sent only the parts of a memory that the card shows", () => {
  const row = {
    ...PLUS,
    text: "Seen {memory.seen.0} {memory.count|time|times}.",
    memory: { count: 2, seen: [4, 5], lucky: 7 },
  };
  const { controller, state } = new CoinTable([row]);
  expect(controller.seatState(state, "Ann").state.seats[0].loadout.slots[0].memory).toEqual({
    count: 2,
    seen: [4, null],
  });
  expect(controller.view(state, "Ann").view.seats[0].slots[0].text).toBe("Seen 4 times.");
});

describe("a step that other rules logged", () => {
  const posting = (amount, balance) => ({ type: "POSTING", player: "Ann", amount, balance, cause: "any", subject: "" });

  test("keeps its logged money where today's rules pay otherwise", () => {
    const { controller, state } = new CoinTable();
    const action = { type: "CALL", player: "Ann", heads: true, amount: 10 };
    const after = recoverStep(controller, state, { action, events: [posting(-10, 990), posting(30, 1020)] });
    expect([after.calls, after.seats[0].ledger.balance]).toEqual([1, 1020]);
  });

  test("hands over what it logged where today's rules refuse it", () => {
    const { controller, state } = new CoinTable([PLUS], []);
    const events = [posting(-1, 999), { type: "GAINED", player: "Ann", product: "t/plus", how: "bought" }];
    const [seat] = recoverStep(controller, state, { action: { type: "HAGGLE", player: "Ann" }, events }).seats;
    expect([seat.ledger.balance, seat.loadout.slots[0].id]).toEqual([999, "t/plus"]);
  });
});
