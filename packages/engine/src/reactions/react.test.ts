import { describe, expect, test } from "vitest";
import { CoinTable } from "../../test/coin-game.ts";
import { MAX_QUESTIONS } from "../commands/asking.ts";
import { MAX_CHAINED_REACTIONS } from "./react.ts";

const gain = (amount) => ({ command: "gain", amount });
const give = (...ids) => ({ command: "giveProduct", of: { ids } });
const on = (command, copy, more = {}) => ({ command, copy, ...more });
const ask = (...answers) => ({
  command: "ask",
  prompt: "Which?",
  options: answers.map((commands, at) => ({ label: `Answer ${at + 1}`, commands })),
});
const plus = (id, amount, more = {}) => ({ id, prize: (prize) => prize + amount, ...more });
const slotsOf = (table) => table.seat.loadout.slots.map(({ id }) => id.slice(2));
const cardsOf = (table) => table.controller.gameView(table.state, "Ann").seats[0];
const typesOf = (table) => table.events.map(({ type }) => type);

describe("a reaction", () => {
  test("runs after remember, in fold order, and a product that it gives does not hear the same event", () => {
    const counter = {
      id: "counter",
      memory: 0,
      remember: (n) => n + 1,
      onCall: (_, { memory }) => [gain(memory), give("late")],
    };
    const table = new CoinTable(
      [counter, { id: "second", onCall: () => [gain(7)] }, { id: "late", onCall: () => [gain(99)] }],
      ["counter", "second"],
    );
    table.win();
    const gains = table.events.filter(({ cause }) => cause === "item");
    expect(gains.map(({ amount }) => amount)).toEqual([1, 7]);
    expect(slotsOf(table)).toEqual(["counter", "second", "late"]);
  });

  test("is skipped if its copy has been destroyed or muted in the meantime", () => {
    for (const command of [on("destroyCopy", "right"), { command: "muteCopies", copies: ["right"] }]) {
      const table = new CoinTable([
        { id: "first", onCall: () => [command] },
        { id: "second", onCall: () => [gain(7)] },
      ]);
      table.win();
      expect(table.seat.ledger.balance).toBe(1010);
    }
  });

  test("to its own leaving still runs, but not when it is benched", () => {
    const rows = [{ id: "piggy", onLeave: ({ how }) => [gain(how === "sold" ? 5 : 50)] }];
    expect(new CoinTable(rows).do("SELL", { uid: 1 }).seat.ledger.balance).toBe(1005);
    const table = new CoinTable(rows);
    const { state } = table.controller.play(table.state, { type: "BENCH_PRODUCT", productId: "t/piggy" });
    expect(state.seats[0].ledger.balance).toBe(1000);
  });

  test("that sets itself off is ended by the budget, and the table says so", () => {
    const table = new CoinTable([
      { id: "echo", onCall: () => [{ command: "activate" }], onUse: () => [gain(1), { command: "activate" }] },
    ]);
    table.win();
    expect(table.seat.ledger.balance).toBe(1010 + MAX_CHAINED_REACTIONS);
    expect(typesOf(table).filter((type) => type === "CHAIN_ENDED")).toHaveLength(1);
    expect(table.played.faults).toEqual([]);
  });

  test.each([
    [undefined, /must return a list of commands/],
    [[{ command: "setFace" }], /setFace is not a command of coin/],
    [[gain(-1)], /^gain: amount/],
    [[give("tpyo")], /nothing with the id t\/tpyo/],
    [[{ command: "activate" }], /needs an onUse/],
    [[ask([ask([ask([ask([])])])])], /nested 3 deep/],
    [[on("addModifier", "self", { of: { ids: ["odd"] } })], /takes modifiers, and odd is a permanent/],
  ])("that returns %j benches its product, and the action is played without it", (commands, message) => {
    const table = new CoinTable([{ id: "odd", onCall: () => commands }]);
    expect(table.win()).toBe(20);
    expect(table.played.faults[0].message).toMatch(message);
    expect(table.state.benched).toEqual(["t/odd"]);
  });

  test("may name a product of a pack that the table lacks, and then does nothing", () => {
    const table = new CoinTable([{ id: "fan", onCall: () => [give("absent/chip"), gain(1)] }]);
    table.win();
    expect([table.played.faults, table.seat.ledger.balance]).toEqual([[], 1011]);
  });

  test("cannot charge more than the bankroll", () => {
    const table = new CoinTable([{ id: "rent", onArrive: () => [{ command: "pay", amount: 5000 }] }]);
    expect(table.seat.ledger.balance).toBe(0);
  });
});

describe("questions", () => {
  test("are asked one after another, and nothing happens until each is answered", () => {
    const table = new CoinTable([{ id: "genie", onArrive: () => [ask([gain(1)], [gain(2)]), ask([gain(10)])] }]);
    expect(table.seat.ledger.balance).toBe(1000);
    expect(table.attempt("CANCEL_CHOICE").code).toBe("CHOICE_REQUIRED");
    expect(table.do("CHOOSE", { option: "2" }).do("CHOOSE", { option: "1" }).seat.ledger.balance).toBe(1012);
    expect(table.seat).not.toHaveProperty("questions");
    expect(table.seat.choice).toBeNull();
  });

  test("keep their commands secret", () => {
    const table = new CoinTable([{ id: "boxes", onArrive: () => [ask([gain(777)], []), ask([gain(888)])] }]);
    expect(JSON.stringify(table.controller.seatState(table.state, "Ann"))).not.toMatch(/777|888/);
  });

  test("that lead to one another without end are cut off", () => {
    const again = [{ command: "activate" }];
    const table = new CoinTable([{ id: "nag", onArrive: () => again, onUse: () => [ask(again)] }]);
    let asked = 0;
    for (; table.seat.choice; asked++) table.do("CHOOSE", { option: "1" });
    expect(asked).toBe(MAX_QUESTIONS);
  });

  test("of a product that is benched can be cancelled", () => {
    const table = new CoinTable([{ id: "genie", onArrive: () => [ask([gain(1)])] }]);
    table.state = table.controller.play(table.state, { type: "BENCH_PRODUCT", productId: "t/genie" }).state;
    expect(table.attempt("CHOOSE", { option: "1" }).code).toBe("PRODUCT_BENCHED");
    expect(table.do("CANCEL_CHOICE").seat.choice).toBeNull();
  });
});

describe("a booster", () => {
  const chips = ["a", "b", "c", "d", "e"].map((id) => plus(id, 1));
  const booster = {
    id: "box",
    kind: "booster",
    onUse: () => [{ command: "offerProducts", of: {}, count: 3, picks: 2 }],
  };
  const take = (table) => table.do("CHOOSE", { option: table.seat.choice.options[0].id });

  test("opens when it is bought, needs no room, and offers the rest again for a second pick", () => {
    const table = new CoinTable([booster, ...chips], ["a"]).do("BUY", { productId: "t/box" });
    const offered = table.seat.choice.options.map(({ id }) => id.slice(2));
    expect(offered).toHaveLength(3);
    expect(offered).not.toContain("a");
    expect(take(table).seat.choice.options).toHaveLength(2);
    expect(slotsOf(take(table))).toEqual(["a", ...offered.slice(0, 2)]);
    expect([table.seat.choice, table.seat.holdings.items, table.seat.ledger.balance]).toEqual([null, [], 900]);
  });

  test("asks what makes way when the slots are full, and can be skipped", () => {
    const table = take(new CoinTable([booster, ...chips], ["a", "b", "c", "box"]));
    expect(table.seat.choice.prompt).toMatch(/slots are full/);
    expect(slotsOf(take(table))).not.toContain("a");
    expect(table.do("CANCEL_CHOICE").seat.choice).toBeNull();
  });
});

describe("a modifier", () => {
  const double = { id: "double", prize: (prize) => prize * 2 };
  const modifier = (id, more) => ({ id, kind: "modifier", ...more });

  test("folds right after its host, and upgrades fold before the slots", () => {
    const rows = [
      plus("one", 1),
      { ...double, kind: "modifier" },
      plus("ten", 10),
      plus("early", 100, { kind: "upgrade" }),
    ];
    expect(new CoinTable(rows).win()).toBe((20 + 100 + 1) * 2 + 10);
  });

  test("can run its host again, and is sold and muted with it", () => {
    const rows = [
      plus("one", 1),
      modifier("echo", { repeats: { neighbour: "host" } }),
      modifier("foil", plus("foil", 5)),
    ];
    const table = new CoinTable(rows);
    expect(table.win()).toBe(27);
    expect(table.do("SELL", { uid: 1 }).win()).toBe(20);
    const gag = { id: "gag", onArrive: () => [{ command: "muteCopies", copies: ["left"] }] };
    const muted = new CoinTable([...rows, gag]);
    expect(muted.win()).toBe(20);
    expect(muted.do("SELL", { uid: 4 }).win()).toBe(27);
  });

  test("can free its host's slot, and giving up that host makes no room", () => {
    const rows = [
      plus("a", 1),
      modifier("light", { traits: ["noSlot"] }),
      ...["b", "c", "d", "e"].map((id) => plus(id, 1)),
    ];
    const table = new CoinTable(rows, ["a", "light", "b", "c"]).do("BUY", { productId: "t/d" });
    expect(cardsOf(table)).toMatchObject({ slotCapacity: 4, slots: { length: 4 } });
    const options = table.do("BUY", { productId: "t/e" }).seat.choice.options;
    expect(options.map(({ productId }) => productId)).toEqual(["t/b", "t/c", "t/d"]);
  });

  test("can stop its host being sold or destroyed, except by the modifier itself", () => {
    const eternal = modifier("eternal", { traits: ["noSale", "noDestroy"] });
    const eater = {
      id: "eater",
      onCall: () => [on("destroyCopy", "left")],
      remember: () => ({ $request: "destroy", neighbour: "left", memory: null }),
    };
    const table = new CoinTable([plus("a", 1), eternal, eater]);
    expect(table.attempt("SELL", { uid: 1 }).code).toBe("NOT_FOR_SALE");
    table.win();
    expect(slotsOf(table)).toEqual(["a", "eater"]);
    const brittle = new CoinTable([
      plus("a", 1),
      eternal,
      modifier("brittle", { onCall: () => [on("destroyCopy", "host")] }),
    ]);
    brittle.win();
    expect(slotsOf(brittle)).toEqual([]);
  });

  test("that expires or is benched leaves its host behind", () => {
    for (const onCall of [() => [{ $request: "expire" }], () => "nonsense"]) {
      const table = new CoinTable([plus("a", 1), modifier("brief", { onCall })]);
      table.win();
      expect(cardsOf(table).slots).toMatchObject([{ id: "t/a", modifiers: [] }]);
    }
  });
});

test("a transformed copy keeps its slot, its cost and its modifiers", () => {
  const grub = { id: "grub", onCall: () => [on("transformCopy", "self", { of: { ids: ["moth"] } })] };
  const table = new CoinTable(
    [grub, plus("moth", 1, { offered: false }), plus("foil", 5, { kind: "modifier" }), plus("z", 0)],
    [],
  );
  table
    .do("BUY", { productId: "t/grub" })
    .do("GRANT_PRODUCT", { productId: "t/foil" })
    .do("GRANT_PRODUCT", { productId: "t/z" });
  table.win();
  expect(cardsOf(table).slots).toMatchObject([
    { id: "t/moth", resale: 50, modifiers: [{ id: "t/foil" }] },
    { id: "t/z" },
  ]);
});

test("a filter gives only what its conditions let the shop offer", () => {
  const rows = [
    { id: "dealer", onCall: () => [{ command: "giveProduct", of: {} }] },
    { id: "banana", offered: false, onCall: () => [{ $request: "expire" }] },
    plus("heir", 1, { offered: { expired: ["banana"], owns: ["dealer"] } }),
    plus("rival", 1, { offered: { lacks: ["dealer"] } }),
    plus("later", 1, { offered: { from: 2 } }),
  ];
  const table = new CoinTable(rows, ["dealer", "banana"]);
  table.win();
  expect(slotsOf(table)).toEqual(["dealer"]);
  table.win();
  table.win();
  expect(slotsOf(table)).toEqual(["dealer", "heir"]);
});

test("a card shows its status as of the last action, and a memory that started from a knob", () => {
  const knobs = { uses: { unit: "count", default: 3, min: 0, max: 9 } };
  const row = {
    id: "pen",
    knobs,
    memory: { $knob: "uses" },
    text: "{memory} left.",
    remember: (n) => n - 1,
    status: ({ memory }) => `Now ×${memory / 2}.`,
  };
  const table = new CoinTable([row]);
  expect(table.controller.content.product("t/pen").card.text).toBe("3 left.");
  expect(cardsOf(table).slots[0].text).toBe("3 left. Now ×1.5.");
  table.win();
  expect(cardsOf(table).slots[0].text).toBe("2 left. Now ×1.");
});
