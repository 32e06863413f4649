import { expect, test } from "vitest";
import { controllerWith, TestSeat } from "../../test/seat.ts";

const item = (id, ...commands) => ({ id, name: id, text: "A test.", kind: "consumable", onUse: () => commands });
const change = (cards, into, count = 1000) => ({ command: "change-cards", cards, count, into });
const seatWith = (products, settings = {}, mode = "free") =>
  new TestSeat({ controller: controllerWith({ "shoe.decks": 1, "shoe.reserve": 15, ...settings }, products), mode });
const sizeOf = (seat) => Object.values(seat.view.shoe.composition).reduce((sum, count) => sum + count);

test("an edit lasts, and is shuffled in before the next deal", () => {
  const seat = seatWith([
    item("edit", change("K", null), { command: "add-cards", card: "AS", count: 3 }, change("2H", { rank: "7" })),
  ]);
  seat.grant("test/edit").use();
  expect(seat.view.shoe.composition).toMatchObject({ AS: 4, "7H": 2 });
  expect(seat.state.shoe.cards.toSorted()).toEqual(
    Object.entries(seat.view.shoe.composition)
      .flatMap(([card, count]) => Array(count).fill(card))
      .toSorted(),
  );
  expect(seat.state.shoe.cards.filter((card) => /^(K|2H)/.test(card))).toEqual([]);
});

test("an edit in the middle of a hand shows nothing of what is left, and waits for the round to end", () => {
  const seat = seatWith([item("edit", change("hearts", null))])
    .grant("test/edit")
    .deal("10 9", "10 8");
  const { left } = seat.view.shoe;
  expect([seat.use().view.shoe.left, sizeOf(seat)]).toEqual([left, 39]);
  expect(seat.act("STAND").view.shoe.left).toBe(39);
});

test("a shoe keeps 20 to 832 cards", () => {
  expect(
    sizeOf(
      seatWith([item("edit", change("any", null))])
        .grant("test/edit")
        .use(),
    ),
  ).toBe(20);
  const add = { command: "add-cards", card: "AS", count: 1000 };
  expect(
    sizeOf(
      seatWith([item("edit", add)])
        .grant("test/edit")
        .use(),
    ),
  ).toBe(832);
});

test("a marked card counts as its plain one, and a hook can read its mark", () => {
  const settlement = (paid, { hand }) => ({
    ...paid,
    payout: paid.payout + 5 * hand.cards.filter(({ mark }) => mark === "gold").length,
  });
  const gold = { id: "gold", name: "Gold", text: "A test.", kind: "upgrade", settlement };
  const seat = seatWith([item("gild", change("10", { mark: "gold" })), gold])
    .grant("test/gild", "test/gold")
    .use();
  expect(seat.view.shoe.composition).toMatchObject({ "10S:gold": 1, "10D:gold": 1 });
  seat.act("FORCE_CARDS", { cards: ["10S:gold", "9S", "10D:gold", "9D"] }).act("DEAL", { amount: 100 });
  expect([seat.view.hands[0].reading.total, seat.act("STAND").bankroll]).toEqual([20, 1110]);
});

test.each([
  ["bust", { "run.bankroll": 100 }, null],
  ["short", { "run.rounds": 1 }, "won"],
])("a product can save a run that is %s", (cause, settings, ended) => {
  const onAboutToLose = (event) => [{ command: "gain", amount: event.cause === cause ? 50_000 : 0 }];
  const seat = seatWith(
    [{ id: "tail", name: "Tail", text: "A test.", kind: "permanent", onAboutToLose }],
    { "run.cores": 0, ...settings },
    "run",
  );
  expect(seat.grant("test/tail").deal("10 7", "10 9").act("STAND").state.run.ended).toBe(ended);
});

test("products hear how many cards each edit has added or removed", () => {
  const onShoeEdit = ({ added, removed }) => [{ command: "gain", amount: 100 * added + removed }];
  const edits = [change("K", null), { command: "add-cards", card: "AS", count: 3 }, change("2H", { rank: "7" })];
  const seat = seatWith([
    item("edit", ...edits),
    { id: "ear", name: "Ear", text: "A test.", kind: "upgrade", onShoeEdit },
  ]);
  expect(seat.grant("test/ear", "test/edit").use().bankroll).toBe(1304);
});

test("an item that edits the shoe cannot be spent on a rank that is gone, or on turning a rank into itself", () => {
  const seat = seatWith([]).grant("shredder").grant("alchemy").grant("gilding");
  const [shredder, alchemy, gilding] = seat.state.seats[0].holdings.items.map(({ uid }) => uid);
  seat.act("USE_ITEM", { uid: shredder, targets: ["5"] }).act("USE_ITEM", { uid: gilding, targets: ["K"] });
  const aimed = (...targets) => seat.refusal("USE_ITEM", { uid: alchemy, targets });
  expect([aimed("5", "A"), aimed("7", "7"), aimed("7", "5")]).toEqual(["NO_EFFECT", "NO_EFFECT", undefined]);
  const options = seat.act("USE_ITEM", { uid: alchemy }).moves("CHOOSE");
  expect(options.filter(({ enabled }) => !enabled).map(({ label }) => label)).toEqual(["5"]);
  expect(options.at(-1).label).toBe("K, already gold");
  expect(seat.shown.choice.prompt).toContain("the first turns into the second");
});
