import { deepFreeze } from "@boxman/engine";
import { describe, expect, test } from "vitest";
import { controllerWith, PLAYER, TestSeat } from "../test/seat.ts";
import { random } from "./kit/bots/random.ts";

const saved = (state) => JSON.parse(JSON.stringify(state));

describe.each([
  ["the standard profile", {}],
  [
    "a rich player under many rules",
    {
      "run.bankroll": 100_000,
      "run.rounds": 15,
      "run.stageRounds": 2,
      "director.budget": 9,
      "goals.fortune.target": 1e9,
    },
  ],
  [
    "one short deck",
    { "shoe.decks": 1, "shoe.reserve": 15, "play.resplitAces": true, "table.slots": 1, "table.items": 1 },
  ],
])("in random play with %s", (_name, settings) => {
  const controller = controllerWith(settings);

  test("an enabled move applies at both ends of its range, a disabled one gives its reason, and the books balance", () => {
    const taken = new Set();
    for (let run = 0; run < 4; run++) {
      const seat = new TestSeat({ controller, mode: "run", seed: `fuzz-${run}`, rigged: false });
      for (const { type } of seat.playedBy(random)) {
        taken.add(type);
        const state = deepFreeze(seat.state);
        for (const { action, enabled, code, reason, range } of seat.moves()) {
          for (const amount of range ? [action.amount, range.min, range.max] : [action.amount]) {
            const applied = controller.apply(state, { ...action, amount });
            expect(applied.ok ? "applied" : [applied.code, applied.message]).toEqual(
              enabled ? "applied" : [code, reason],
            );
          }
        }
      }
      const posted = seat.events.reduce((sum, event) => sum + (event.type === "POSTING" ? event.amount : 0), 0);
      expect(posted).toBe(seat.bankroll);
      expect(saved(seat.state)).toEqual(seat.state);
    }
    expect(taken.size).toBeGreaterThan(12);
  });
});

describe("a choice", () => {
  const aiming = () => new TestSeat().grant("forgery").deal("10 6", "10 7");
  const crowded = () =>
    new TestSeat({ controller: controllerWith({ "table.slots": 1 }) })
      .grant("gold-leaf")
      .act("FORCE_OFFER", { productId: "blackjack/black-tie" });

  test.each([
    ["of a target", aiming, (seat) => seat.use().act("CHOOSE", { option: "1" })],
    ["of a slot to give up", crowded, (seat) => seat.act("BUY_ITEM", { productId: "blackjack/black-tie" })],
  ])("%s changes nothing when it is cancelled, and survives a save", (_name, sit, ask) => {
    const seat = sit();
    const [before, told] = [seat.state, seat.events.length];
    const pending = ask(seat).state;
    expect([seat.shown.choice.cancellable, seat.refusal("STAND")]).toEqual([true, "CHOICE_PENDING"]);
    expect(seat.act("CANCEL_CHOICE").state).toEqual(before);
    expect(seat.events.length).toBe(told);

    const answer = (state) => {
      seat.state = state;
      return seat.act("CHOOSE", { option: seat.shown.choice.options[0].id }).state;
    };
    expect(answer(saved(pending))).toEqual(answer(pending));
    expect(seat.state.seats).not.toEqual(before.seats);
  });

  test("of a core cannot be cancelled, but can be declined for cash", () => {
    const seat = new TestSeat({ mode: "run" });
    expect(seat.shown.choice.options.map(({ card }) => card?.kind)).toEqual(["core", "core", "core", undefined]);
    expect(seat.refusal("CANCEL_CHOICE")).toBe("CHOICE_REQUIRED");
    expect(seat.act("CHOOSE", { option: "cash" }).bankroll).toBe(1300);
  });
});

test("the cards, the house rules and sealed results are the same whatever is done in the shop, and across saves", () => {
  const controller = controllerWith({
    "run.bankroll": 1_000_000,
    "run.cores": 0,
    "run.rounds": 30,
    "shoe.decks": 2,
    "bank.positions": 8,
    "table.items": 12,
  });
  const play = (shop) => {
    const seat = new TestSeat({ controller, mode: "run", seed: "fixed" });
    const results = [];
    while (!seat.state.run.ended) {
      if (seat.view.phase !== "betting") {
        seat.act(seat.view.phase === "insurance" ? "DECLINE_INSURANCE" : "STAND");
        continue;
      }
      shop(seat);
      if (seat.state.played % 4 === 0)
        results.push(seat.open("penny-stock", 100).state.seats[0].ledger.positions.at(-1).terms.secret);
      seat.act("DEAL", seat.moves("DEAL")[0].action);
    }
    const dealt = seat.events.filter(({ type }) => ["CARD", "DEALER_SHOWED", "SHUFFLED", "RULE_DEALT"].includes(type));
    return { dealt, results };
  };
  const idle = play(() => {});
  const busy = play((seat) => {
    seat.act("REROLL_SHOP").act("REROLL_SHOP");
    // These products use or change chance, but they do not change how the hands are played.
    if (seat.state.played === 0) seat.grant("bent-coin", "wishbone", "guardian-angel", "corner-booth");
    const item = seat.view.offers.find(({ card }) => card.kind === "consumable");
    if (item) seat.act("BUY_ITEM", { productId: item.card.id }).act("SELL", { uid: seat.state.nextUid - 1 });
    if (seat.state.played % 4 === 0) seat.open("victory-bond", 100);
    seat.state = saved(seat.state);
  });
  expect(busy).toEqual(idle);
  expect(new Set(idle.results).size).toBeGreaterThan(4);
  expect(idle.dealt.filter(({ type }) => type === "SHUFFLED").length).toBeGreaterThan(2);
});

describe("seats", () => {
  test("there is one chair, and a spectator can do nothing but leave", () => {
    const { controller, state } = new TestSeat().send({ type: "JOIN_TABLE", player: "Bob", role: "spectator" });
    expect(controller.play(state, { type: "JOIN_TABLE", player: "Cy", role: "player" }).code).toBe("TABLE_FULL");
    expect(controller.moves(state, "Bob").map(({ action }) => action.type)).toEqual(["LEAVE_TABLE"]);
    expect(controller.act(state, "Bob", { type: "DEAL", amount: 10 }).code).toBe("SPECTATOR_CANNOT_BET");
    expect(controller.act(state, "Bob", { type: "DEAL", amount: 10, player: PLAYER }).code).toBe("NOT_YOUR_SEAT");
  });

  test("a player who leaves in mid-hand forfeits it, and the run keeps its score", () => {
    const seat = new TestSeat({ mode: "run" }).act("CHOOSE", { option: "cash" }).deal("10 6", "9 9").act("LEAVE_TABLE");
    expect(seat.controller.status(seat.state)).toMatchObject({
      over: true,
      openRoles: [],
      run: { ended: "abandoned", score: 1200 },
    });
    expect(seat.view.dealer.cards).toEqual([]);
  });

  test.each([
    ["FORCE_CARDS", { cards: ["AS"] }],
    ["FORCE_RULE", { ruleId: "blackjack/face-down" }],
    ["FORCE_OFFER", { productId: "blackjack/palm" }],
    ["GRANT_PRODUCT", { productId: "blackjack/penny-stock" }],
  ])("%s needs a development table", (type, fields) => {
    expect(new TestSeat({ rigged: false }).refusal(type, fields)).toBe("NOT_A_DEVELOPMENT_TABLE");
  });
});
