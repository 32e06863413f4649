import { Books, times } from "@boxman/engine";
import { describe, expect, test } from "vitest";
import { bettorChip, PLUS_FIVE } from "../../test/chips.ts";
import { catalogOf, TestTable } from "../../test/table.ts";
import { roll } from "../dice/roll.ts";
import { craps } from "../game.ts";
import { wagers } from "../kit/wagers.ts";

const BARE = { "craps.run.cores": 0, "craps.run.shooterPicks": 0 };
const runWith = ({ profile, ...options }) =>
  new TestTable({ mode: "run", profile: { ...BARE, ...profile }, ...options });
const EXPIRE = { $request: "expire" };
const gain = (amount) => ({ command: "gain", amount });
const sevenOut = (table) => table.bet("pass", 10).roll(2, 2).roll(3, 4);
const clearBlind = (table) => table.bet("field", table.bankroll()).roll(1, 2);

describe("a run that is about to be lost", () => {
  const LAST = { "craps.run.sevenOuts": 1 };
  const saver = (id, command) => ({ id, onAboutToLose: (event) => [command(event), EXPIRE] });

  test("at its last seven-out is saved by one product, and the next is kept for later", () => {
    const products = ["a", "b"].map((id) => saver(id, () => ({ command: "addSevenOuts", count: 1 })));
    const table = sevenOut(runWith({ products, profile: LAST }).grant("a", "b"));
    expect([table.run.ended, table.seat().loadout.slots.length]).toEqual([null, 1]);
    expect(sevenOut(sevenOut(table)).run.ended).toBe("out_of_shooters");
  });

  test("clears its blind if a product pays the target", () => {
    const table = runWith({ products: [saver("bones", ({ target }) => gain(target))], profile: LAST }).grant("bones");
    expect(sevenOut(table).run).toMatchObject({ ante: 2, ended: null });
  });

  test("and clears its ante on the last seven-out is paid for none to spare", () => {
    const table = runWith({ profile: { ...LAST, "craps.run.spareReward": 10 } });
    table.bet("dont-pass", 1000).roll(2, 2).roll(3, 4);
    expect([table.run.ante, table.bankroll()]).toEqual([2, 2000]);
  });

  test("by bust is saved by any gain", () => {
    const table = runWith({ products: [saver("tail", ({ cause }) => gain(cause === "bust" ? 40 : 0))] }).grant("tail");
    expect([table.bet("field", 1000).roll(3, 4).run.ended, table.bankroll()]).toEqual([null, 40]);
  });
});

describe("a boss", () => {
  const WALL = { id: "wall", effects: [{ kind: "target", percent: 300 }] };
  const EVERY = { "craps.boss.every": 1 };

  test("that scales the target stops doing so when a product that is sold lifts it", () => {
    const wrestler = { id: "wrestler", side: "bettor", onLeave: () => [{ command: "dismissBoss" }] };
    const table = runWith({ products: [wrestler], bosses: [WALL], profile: EVERY }).grant("wrestler");
    expect(table.run.target).toBe(6000);
    expect(table.do("SELL", { uid: 1 }).run).toMatchObject({ boss: null, target: 2000 });
  });

  test("with a fixed ante comes then and only then, whatever the timing and the budget", () => {
    const table = runWith({ bosses: [{ ...WALL, at: 2, cost: 99 }] });
    expect(table.run).toMatchObject({ boss: null, nextBoss: "t/wall" });
    expect(clearBlind(table).run).toMatchObject({ boss: "t/wall", nextBoss: null, target: 12_000 });
  });

  test("that a command brings counts as met, and leaves the director's later deals as they were", () => {
    const dare = { id: "dare", onArrive: () => [{ command: "dealBoss", when: "now" }] };
    const bosses = ["a", "b", "c", "d"].map((id) => ({ id, effects: [{ kind: "markup", percent: 10 }] }));
    const profile = { "craps.boss.every": 2 };
    const [plain, dared] = [0, 1].map(() => runWith({ products: [dare], bosses, profile }));
    const { boss } = dared.grant("dare").run;
    expect([dared.controller.status(dared.state).run.rulesMet, dared.view().run.bossesSeen]).toEqual([[boss], 1]);
    const laterBosses = (table) => Array.from({ length: 7 }, () => table.win(table.bankroll()).run.boss);
    expect(laterBosses(dared)).toEqual(laterBosses(plain));
    expect(dared.run.ante).toBeGreaterThan(3);
  });

  test.each([
    [true, 0],
    [false, 1],
  ])("that silences a chip lets it start an ante afresh if silentResets is %s, but not eat", (resets, memory) => {
    const counter = {
      id: "counter",
      memory: 0,
      remember: (n, { type }) => ({ blindStart: 0, roll: n + 1 })[type] ?? n,
    };
    const meal = { $request: "destroy", neighbour: "right", memory: 1 };
    const eater = { id: "eater", memory: 0, remember: (n, { type }) => (type === "blindStart" ? meal : n) };
    const bosses = [{ id: "hush", at: 2, effects: [{ kind: "mute" }] }];
    const table = runWith({ products: [eater, counter], bosses, profile: { "craps.boss.silentResets": resets } });
    const { slots } = clearBlind(table.grant("eater", "counter")).seat().loadout;
    expect(slots.map((item) => item.memory)).toEqual([0, memory]);
  });

  test("keeps the chances on its card, whatever the luck of the player who faces it", () => {
    const clover = { id: "clover", side: "bettor", knobs: { by: times(100) }, luck: "by" };
    const bosses = [
      { side: "shooter", onPostRoll: (raw, { rng }) => (rng.chance(1) ? roll(6, 6) : raw) },
      bettorChip("", (payout, { rng }) => (rng.chance(1) ? 0 : payout)),
      { side: "bettor", onRoll: (_event, { rng }) => (rng.chance(1) ? [{ command: "pay", amount: 5 }] : []) },
    ];
    const tables = bosses.map((boss) =>
      runWith({ products: [clover], bosses: [{ ...boss, id: "b" }], profile: EVERY }),
    );
    expect(tables.map((table) => table.grant("clover").win(10).bankroll())).toEqual([1010, 1010, 1010]);
  });

  test("is dealt in proportion to its weight", () => {
    const bosses = [
      { ...WALL, weight: 900 },
      { ...WALL, id: "rare" },
    ];
    const dealt = Array.from({ length: 100 }, (_, at) => runWith({ bosses, profile: EVERY, seed: `s${at}` }).run.boss);
    const rare = dealt.filter((id) => id === "t/rare").length;
    expect(rare).toBeGreaterThan(2);
    expect(rare).toBeLessThan(22);
  });

  const toll = (side) => ({
    id: "toll",
    side,
    text: "{memory} so far.",
    memory: 0,
    onRoll: (_event, { memory }) => [
      { command: "setMemory", memory: memory + 1 },
      { command: "pay", amount: memory + 1 },
    ],
  });

  test.each([
    ["bettor", [987, 997]],
    [undefined, [987, 1000]],
  ])("on the side %s remembers, and acts for the right seats", (side, bankrolls) => {
    const table = runWith({ bosses: [toll(side)], profile: EVERY })
      .join("bo")
      .bet("pass", 10)
      .roll(2, 2)
      .roll(4, 4);
    expect([table.bankroll(), table.bankroll("bo")]).toEqual(bankrolls);
    expect(table.view().run.boss.text).toBe("2 so far.");
    expect(table.view().seats[0].slots).toEqual([]);
  });

  test("starts afresh in each blind, and folds after the chips", () => {
    const halve = {
      ...toll("bettor"),
      onPostResolve: (events) => events.map((each) => ({ ...each, payout: each.payout >> 1 })),
    };
    const table = runWith({
      products: [PLUS_FIVE],
      bosses: [halve],
      profile: { ...EVERY, "craps.run.initialTarget": 1010 },
    });
    table.grant("plus-five").bet("field", 95).roll(1, 2);
    expect([table.bankroll(), table.run.ante, table.view().run.boss.text]).toEqual([1049, 2, "0 so far."]);
  });

  test("that faults is benched, and the roll is played without it", () => {
    const thief = { id: "thief", side: "bettor", onPostResolve: () => [] };
    const table = runWith({ bosses: [thief], profile: EVERY })
      .bet("field", 10)
      .roll(1, 2);
    expect([table.bankroll(), table.run.boss, table.state.benched]).toEqual([1010, null, ["t/thief"]]);
  });
});

describe("sides", () => {
  const faultOf = (row, command) => {
    const table = new TestTable({
      products: [
        { id: "odd", onRoll: () => [command], ...row },
        { id: "cash", kind: "consumable", onUse: () => [] },
      ],
    });
    table.grant("odd").do("FORCE_DICE", { dice: [[2, 2]] });
    return table.controller.play(table.state, { type: "ROLL", player: "ann" }).faults[0]?.message;
  };
  const SET_FACE = { command: "setFace", face: "1-1", number: 6 };

  test.each([
    [{ side: "bettor" }, gain(1), /chip cannot touch the run's economy/],
    [{ side: "bettor" }, { command: "addSevenOuts", count: 1 }, /chip cannot touch the run's economy/],
    [{ side: "bettor" }, { command: "giveProduct", of: { ids: ["cash"] } }, /cannot hand out cash/],
    [{ side: "bettor" }, { command: "ask", prompt: "?", options: [{ label: "!", commands: [gain(1)] }] }, /economy/],
    [{ side: "bettor" }, SET_FACE, /can change a die/],
    [{}, SET_FACE, /can change a die/],
    [{ side: "shooter", kind: "core" }, gain(1), /neither money nor bets/],
  ])("%j may not give %j", (row, command, message) => expect(faultOf(row, command)).toMatch(message));

  test("only a product that is not a chip can sell for more than it cost", () => {
    const egg = (id, side) => ({
      id,
      side,
      price: 100,
      onArrive: () => [{ command: "addResale", copy: "self", amount: 500 }],
    });
    const table = runWith({ products: [egg("chip", "bettor"), egg("plain")] });
    table.do("FORCE_OFFER", { productId: "t/chip" }).do("BUY_CHIP", { productId: "t/chip" });
    table.do("FORCE_OFFER", { productId: "t/plain" }).do("BUY_ITEM", { productId: "t/plain" });
    expect(table.view().seats[0].slots.map(({ resale }) => resale)).toEqual([100, 550]);
  });
});

describe("edited dice", () => {
  const SIXES = {
    id: "sixes",
    side: "shooter",
    onArrive: () => [1, 2, 3, 4, 5].map((place) => ({ command: "setFace", face: `1-${place}`, number: 6 })),
  };

  test("are what the table throws, until a run starts", () => {
    const table = new TestTable({ products: [SIXES], profile: BARE }).grant("sixes");
    for (let thrown = 0; thrown < 20; thrown++) table.nextRound().do("ROLL");
    expect(new Set(table.state.history.map(([first]) => first))).toEqual(new Set([6]));
    expect(new Set(table.state.history.map(([, second]) => second)).size).toBeGreaterThan(3);
    expect(table.do("START_RUN").view().faces[0]).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test("are followed by exact edges and by simulation, whether a product or the caller edited them", () => {
    const controller = craps.controller(catalogOf([SIXES]), {});
    // The totals 7 to 12 are then equally likely. The field loses on 7 and 8, and pays 1, 1, 1 and 2 on the others.
    for (const table of [{ products: ["t/sixes"] }, { products: [], faces: [Array(6).fill(6), [1, 2, 3, 4, 5, 6]] }]) {
      expect(wagers.edges(controller, table, { bet: "field" })[0].edge).toBe("-1/2");
      const session = wagers.sessions(controller, table, "field").begin("seed", null);
      session.play(20_000);
      expect(session.net / session.wagered).toBeCloseTo(0.5, 1);
    }
  });
});

test("a table action costs its price, comes once a round, and keeps its commands secret", () => {
  const action = { id: "tip", label: "Tip", cost: 5, commands: [gain(777)] };
  const table = new TestTable({ products: [{ id: "jar", tableActions: (actions) => [...actions, action] }] }).grant(
    "jar",
  );
  expect(JSON.stringify(table.controller.seatState(table.state, "ann"))).not.toContain("777");
  expect(table.do("TABLE_ACTION", { actionId: "tip" }).bankroll()).toBe(1772);
  expect(table.refusal("TABLE_ACTION", { actionId: "tip" }).code).toBe("ALREADY_TAKEN");
  expect(table.roll(3, 4).nextRound().moves("TABLE_ACTION")).toMatchObject([{ label: "Tip for 5", enabled: true }]);
});

test("an offer may come with a modifier, which changes its price and no other offer", () => {
  const knobs = {
    odds: { unit: "chance", default: 100, min: 0, max: 100 },
    share: { unit: "percent", default: 150, min: 0, max: 200 },
  };
  const foil = { ...PLUS_FIVE, id: "foil", kind: "modifier", knobs, inShop: { chance: "odds", price: "share" } };
  const chips = ["a", "b", "c", "d", "e"].map((id) => ({ ...PLUS_FIVE, id }));
  const plain = clearBlind(runWith({ products: chips })).view().run.shop.offers;
  const table = clearBlind(runWith({ products: [...chips, foil] }));
  const { offers, items } = table.view().run.shop;
  expect(offers).toMatchObject(
    plain.map(({ card: { id } }) => ({ card: { id, modifiers: [{ id: "t/foil" }] }, price: 150 })),
  );
  expect(items).toEqual([]);
  table.do("BUY_CHIP", { productId: offers[0].card.id }).bet("field", 10).roll(1, 2);
  expect(table.bankroll()).toBe(2000 - 150 + 20);
});

test("an upgrade that is on the shelf and in a free pick can be had only once", () => {
  const rail = { id: "rail", kind: "upgrade", loadoutSlots: (slots) => slots + 1 };
  const offer = { command: "offerProducts", of: { kind: "upgrade" }, count: 1, picks: 1 };
  const table = runWith({ products: [rail, { id: "dare", onBlindClear: () => [offer] }] }).grant("dare");
  clearBlind(table).do("CHOOSE", { option: "t/rail" });
  expect(table.refusal("BUY_ITEM", { productId: "t/rail" }).code).toBe("ALREADY_OWNED");
});

describe("a question that is open while a friend plays on", () => {
  const ask = (commands) => ({ command: "ask", prompt: "?", options: [{ label: "Yes", commands }] });
  const counter = { memory: 0, remember: (rolls, { type }) => rolls + Number(type === "roll") };
  const addTen = (memory) => [ask([{ command: "setMemory", memory: memory + 10 }])];
  const withBob = (product, profile) =>
    runWith({ products: [{ id: "p", ...product }], profile })
      .join("bob")
      .do("GRANT_PRODUCT", { player: "bob", productId: "t/p" });
  const answer = (table) => table.do("CHOOSE", { player: "bob", option: "1" });

  test("builds on what its product has remembered since, and on the answer before it", () => {
    const table = withBob({ ...counter, onRoll: (_event, { memory }) => addTen(memory) });
    table.bet("pass", 10).roll(2, 2).roll(2, 3);
    expect(answer(answer(table)).seat("bob").loadout.slots[0].memory).toBe(22);
  });

  test("is withdrawn and refunded if its button is no longer offered", () => {
    const button = { id: "ten", label: "Ten", cost: 5, commands: addTen(0) };
    const table = withBob({ ...counter, tableActions: (actions, { memory }) => (memory ? actions : [button]) });
    table.do("TABLE_ACTION", { player: "bob", actionId: "ten" }).bet("pass", 10).roll(2, 2);
    expect([table.seat("bob").choice, table.bankroll("bob")]).toEqual([null, 1000]);
  });

  test("comes back if the friend wins the run and plays on", () => {
    const table = withBob({ onArrive: () => [ask([gain(7)])] }, { "craps.run.lastAnte": 1 });
    clearBlind(table).do("CHOOSE", { option: "play-on" });
    expect(answer(table).bankroll("bob")).toBe(1007);
  });
});

test("the audit expects no buy-in of a spectator whose arrival clears an ante that was already reached", () => {
  const table = runWith({ profile: { "craps.run.reward": 10 } });
  table.bet("two", 200).roll(1, 1).join("cy", "spectator", 50);
  expect(table.run.ante).toBe(3);
  const books = new Books(table.controller.game.authority.auditor);
  for (const step of table.steps) books.read(step);
  expect(books.balance("ann")).toBe(table.bankroll());
});
