import { craps, RuleBook } from "@boxman/craps";
import { admitProduct } from "@boxman/engine";
import { ScenarioRunner } from "@boxman/engine/kit";
import { expect, test } from "vitest";
import { GAMES } from "../src/index.ts";
import { CRAPS, CRAPS_ROWS } from "./craps-catalog.ts";

const localId = (id) => id.slice("craps/".length);

/** Returns the ids of all that runs offer under some rules: cores, chips, items, shooter chips and bosses. */
function offeredUnder(rules) {
  const wide = {
    "craps.run.cores": 8,
    "craps.run.initialTarget": 1,
    "craps.run.anteMultiplier": 1,
    "craps.run.lastAnte": 0,
  };
  const controller = craps.controller(CRAPS, { ...wide, "craps.boss.every": 1, "craps.boss.budget": 9 });
  let { state, steps } = controller.open({ seed: "offers", rules }, "ann", "run");
  const events = steps.flatMap((step) => step.events);
  // The target is always met, so each action clears a blind.
  for (let action = 0; action < 1500; action++) {
    ({ state, steps } = controller.act(state, "ann", { type: "CANCEL_CHOICE" }));
    events.push(...steps.flatMap((step) => step.events));
  }
  const ids = events.flatMap((event) => (event.type === "OFFERED" ? event.products : (event.boss ?? [])));
  return new Set(ids.map(localId));
}

const EVERYTHING = [...CRAPS_ROWS, ...CRAPS.rules]
  .filter(({ enabled = true, mode }) => enabled && !mode)
  .map(({ id }) => localId(id));
const leftOutUnder = (rules) => {
  const offered = offeredUnder(rules);
  return EVERYTHING.filter((id) => !offered.has(id));
};

test("casino rules offer everything", () => {
  expect(leftOutUnder("casino")).toEqual([]);
});

test("quick rules offer nothing that is for bets which they lack", () => {
  const leftOut = leftOutUnder("quick");
  expect(leftOut.filter((id) => id.startsWith("the-"))).toEqual([
    ...["the-dreamer", "the-landlord", "the-showman", "the-stonemason"],
    ...["the-evictor", "the-puritan", "the-stickler"],
  ]);
  expect(leftOut).toEqual(
    expect.arrayContaining(["six-appeal", "silent-partner", "frequent-flyer", "twin-magnets", "whetstone"]),
  );
  for (const id of ["front-line", "welcome-mat", "umbrella", "dealer-school"]) expect(leftOut).not.toContain(id);
});

test("no chip that quick rules leave out would have changed a payout there", () => {
  const controller = craps.controller(CRAPS, { "craps.table.buyIn": 100_000 });
  const bankrollWith = (...products) => {
    let state = controller.initialState({ seed: "idle", rules: "quick", rigged: true });
    const attempt = (action) => {
      state = controller.play(state, { player: "ann", ...action }).state ?? state;
    };
    attempt({ type: "JOIN_TABLE", role: "bettor", bankroll: 100_000 });
    attempt({ type: "TAKE_SHOOTER_SEAT" });
    for (const id of products) attempt({ type: "GRANT_PRODUCT", productId: `craps/${id}` });
    for (let roll = 0; roll < 150; roll++) {
      attempt({ type: "START_ROUND" });
      for (const betId of ["pass", "dont-pass", "come", "dont-come", "field"])
        attempt({ type: "PLACE_BET", betId, amount: 100 });
      attempt({ type: "ROLL" });
    }
    return state.seats[0].ledger.balance;
  };
  const plain = bankrollWith();
  expect(bankrollWith("welcome-mat")).toBeGreaterThan(plain);
  const book = new RuleBook("quick");
  const leftOut = CRAPS_ROWS.filter(({ side, needsBets }) => side === "bettor" && !book.hasAny(needsBets));
  expect(leftOut.map(({ id }) => localId(id)).filter((id) => bankrollWith(id) !== plain)).toEqual([]);
});

test.each([
  ["brown-envelope", [], {}],
  ["delivery-van", [], {}],
  ["fresh-dice", [], { "craps.run.sevenOuts": 0 }],
  ["forgery", ["front-line"], { "craps.slots.bettor": 1 }],
  ["grab-bag", ["front-line"], { "craps.slots.bettor": 1 }],
  ["grab-bag", ["encore", "gold-standard", "the-whale"], {}],
])("%s is refused and kept while it would do nothing", (item, chips, knobs) => {
  const products = [...chips, item];
  const steps = [{ use: item, refused: "NO_EFFECT", owned: products }];
  const text = JSON.stringify({ name: item, run: true, products, knobs, steps });
  expect(new ScenarioRunner(GAMES, CRAPS).run([{ name: "", text }]).failures).toEqual([]);
});

test("a row that names an unknown bet or requirement is refused", () => {
  const row = { id: "odd", name: "Odd", text: "For a test.", kind: "consumable", onUse: () => [] };
  expect(() => admitProduct(craps, "test", { ...row, needsBets: ["plaice"] })).toThrow('"plaice" is not a bet');
  expect(() => admitProduct(craps, "test", { ...row, requires: ["bos"] })).toThrow('"bos" is not one of');
});
