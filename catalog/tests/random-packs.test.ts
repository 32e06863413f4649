import { blackjack } from "@boxman/blackjack";
import { craps } from "@boxman/craps";
import { Books, EMPTY_CATALOG, MAX_QUESTIONS, possessions, resaleValue, Stream } from "@boxman/engine";
import { describe, expect, test } from "vitest";
import { conformance } from "../../packages/engine/test/conformance.ts";
import { randomPack } from "./random-pack.ts";

const SEEDS = Array.from({ length: 6 }, (_, at) => `pack ${at}`);
const PLAYER = "Ann";

/** Under these numbers, random play reaches shops and bosses often. */
const BUSY = {
  "craps.run.bankroll": 2000,
  "craps.run.initialTarget": 1900,
  "craps.run.anteMultiplier": 1.04,
  "craps.run.lastAnte": 0,
  "craps.run.levelCost": 5,
  "craps.shop.priceMultiplier": 1,
  "craps.boss.every": 1,
  "blackjack.run.bankroll": 20_000,
  "blackjack.run.stageRounds": 2,
  "blackjack.shoe.decks": 1,
  "blackjack.director.firstRound": 1,
  "blackjack.director.budget": 3,
};

/** Holds a development table, and all that has happened at it. */
function tableOf(controller, seed, mode) {
  const opened = controller.open({ seed, rigged: true }, PLAYER, mode);
  const table = { state: opened.state, log: [...opened.steps], faults: [...opened.faults] };
  table.try = (action) => {
    const played = controller.play(table.state, { player: PLAYER, ...action });
    if (!played.ok) return false;
    table.state = played.state;
    table.log.push(...played.steps);
    table.faults.push(...played.faults);
    return true;
  };
  table.open = (...types) =>
    controller.moves(table.state, PLAYER, types.length > 0 ? types : undefined).filter(({ enabled }) => enabled);
  table.events = (type) => table.log.flatMap(({ events }) => events).filter((event) => event.type === type);
  /** Answers choices until none is left. */
  table.answer = (draws) => {
    let answers = 0;
    for (
      let open = table.open("CHOOSE", "CANCEL_CHOICE");
      open.length > 0;
      open = table.open("CHOOSE", "CANCEL_CHOICE")
    ) {
      const chosen = open.filter(({ action }) => action.type === "CHOOSE");
      expect(table.try((chosen[draws.below(chosen.length || 1)] ?? open[0]).action)).toBe(true);
      // An answer may clear a blind, which brings a pick of its own, so count only the answers since then.
      if (table.log.at(-1).events.some(({ type }) => type === "BLIND_CLEARED")) answers = 0;
      // Each of the two seats may ask its most, and each answer may lead to one for a target or for room.
      expect(++answers).toBeLessThan(5 * MAX_QUESTIONS);
    }
  };
  return table;
}

describe.each([craps, blackjack])("at $id, with packs that give random commands", (game) => {
  conformance(game.controller(randomPack(game, "conformance"), BUSY), { steps: 80, seeds: ["a"] });

  test("every action ends, no row faults, the books balance, and a seat stays small", () => {
    const seen = new Set();
    for (const seed of SEEDS) {
      let calls = 0;
      const catalog = randomPack(game, seed, () => calls++);
      const controller = game.controller(catalog, BUSY);
      const table = tableOf(controller, seed, "run");
      const draws = new Stream(seed, "player");
      const pick = (items) => items[draws.below(items.length)];
      for (let step = 0; step < 100 && !controller.status(table.state).run.ended; step++) {
        table.answer(draws);
        calls = 0;
        const open = table.open().filter(({ action }) => !/LEAVE|AWAY|CASH_OUT|WAIT|SHOOTER/.test(action.type));
        const type = pick([...new Set(open.map(({ action }) => action.type)), "GRANT_PRODUCT"]);
        const grant = { type, productId: pick(catalog.products).def.id };
        table.try(type === "GRANT_PRODUCT" ? grant : pick(open.filter(({ action }) => action.type === type)).action);
        expect(calls, seed).toBeLessThan(1500);
        for (const seat of table.state.seats) expect(possessions(seat).length, seed).toBeLessThan(200);
      }
      expect(table.faults, seed).toEqual([]);
      const books = new Books(game.authority.auditor);
      for (const step of table.log) books.read(step);
      for (const { id, ledger } of table.state.seats) expect(ledger.balance, seed).toBe(books.balance(id));
      expect(
        (table.state.faces ?? [[1]]).flat().filter((face) => !(face >= 1 && face <= 6)),
        seed,
      ).toEqual([]);
      for (const { events } of table.log) for (const { type } of events) seen.add(type);
    }
    const edited = game === craps ? "DICE_CHANGED" : "SHOE_CHANGED";
    expect([...seen]).toEqual(expect.arrayContaining(["REACTED", "MODIFIED", "CHAIN_ENDED", edited]));
  });
});

describe("at craps, with packs that give random commands", () => {
  const FREE = { "craps.table.bankroll": 1e9, "craps.table.buyIn": 1e9 };
  const isChip = (side) => (def) => def.side === side && (def.kind === "permanent" || def.kind === "modifier");

  /** Plays 30 rolls with the chosen products. It presses their buttons and answers their questions. */
  function session(seed, catalog, wanted, dice) {
    const controller = craps.controller(catalog, FREE);
    const table = tableOf(controller, seed, "free");
    const draws = new Stream(seed, "player");
    if (dice) table.try({ type: "FORCE_DICE", dice });
    for (let thrown = 0; thrown < 30; thrown++) {
      for (const { def } of thrown % 15 === 0 ? catalog.products : []) {
        if (wanted(def)) table.try({ type: "GRANT_PRODUCT", productId: def.id });
      }
      const bets = ["pass", "field", "place-6", "come"].map((betId) => ({ type: "PLACE_BET", betId, amount: 60 }));
      const presses = table.open("TABLE_ACTION", "USE_ITEM").map(({ action }) => action);
      for (const action of [{ type: "START_ROUND" }, ...presses, ...bets, { type: "ROLL" }]) {
        table.answer(draws);
        table.try(action);
      }
    }
    expect(table.faults, seed).toEqual([]);
    return { table, controller, dice: table.events("ROLLED").map((event) => event.dice) };
  }

  test("bettor chips never alter what the dice show, and make no money", () => {
    let reactions = 0;
    for (const seed of SEEDS) {
      const { table, controller, dice } = session(seed, randomPack(craps, seed), isChip("bettor"));
      expect(dice, seed).toEqual(session(seed, EMPTY_CATALOG, () => false).dice);
      const gains = table.events("POSTING").filter(({ amount }) => amount > 0);
      expect(
        gains.filter(({ cause }) => !["buy-in", "payout", "take-down"].includes(cause)),
        seed,
      ).toEqual([]);
      // Every copy here cost nothing, so none may sell for anything.
      const worths = table.state.seats.flatMap(possessions).map((item) => resaleValue(controller.content, item));
      expect(
        worths.filter((worth) => worth > 0),
        seed,
      ).toEqual([]);
      reactions += table.events("REACTED").length;
    }
    expect(reactions).toBeGreaterThan(100);
  });

  test("nothing on the shooter's side alters what a given roll pays, or moves any other money", () => {
    let edits = 0;
    for (const seed of SEEDS) {
      const { table, dice } = session(seed, randomPack(craps, seed), (def) => def.side === "shooter");
      const plain = session(seed, EMPTY_CATALOG, () => false, dice).table;
      expect(table.events("POSTING"), seed).toEqual(plain.events("POSTING"));
      edits += table.events("DICE_CHANGED").length;
    }
    expect(edits).toBeGreaterThan(10);
  });
});
