import { craps, type TableState } from "@boxman/craps";
import { type Action, Stream } from "@boxman/engine";
import { expect, test } from "vitest";
import { CRAPS, CRAPS_ROWS } from "./craps-catalog.ts";

const ROLLS = 60;
const PLAYER = "purist";
const BETS = ["pass", "pass-odds", "dont-pass", "come", "dont-come", "come-odds-6", "place-4", "place-6", "place-8"];
const MORE_BETS = ["lay-10", "field", "hard-4", "hard-6", "hard-8", "any-7", "horn", "two", "hop-3-3", "small"];
const controller = craps.controller(CRAPS, { "craps.table.bankroll": 1e9, "craps.table.buyIn": 1e9 });

/** Plays a seeded session over the whole layout, and returns what the dice showed and what every bet was paid. */
function session(seed: string, products: readonly string[], dice?: readonly unknown[]) {
  let state: TableState = controller.initialState({ seed, rigged: true });
  const shown: unknown[] = [];
  const paid: unknown[] = [];
  const attempt = (action: Action): boolean => {
    const applied = controller.apply(state, { player: PLAYER, ...action });
    if (!applied.ok) return false;
    state = applied.state;
    for (const event of applied.events) {
      if (event.type === "ROLLED") shown.push("dice" in event && event.dice);
      if (event.type === "SETTLED") paid.push(event);
    }
    return true;
  };
  const must = (action: Action) => expect(attempt(action), JSON.stringify(action)).toBe(true);
  for (const action of craps.opening(PLAYER, "free")) must(action);
  for (const productId of products) {
    // A modifier needs a chip to go on.
    if (controller.content.product(productId).def.kind === "modifier")
      must({ type: "GRANT_PRODUCT", productId: "craps/six-appeal" });
    must({ type: "GRANT_PRODUCT", productId });
  }
  const answer = () => {
    const asked = state.seats.find(({ choice }) => choice);
    if (asked && attempt({ type: "CHOOSE", player: asked.id, option: asked.choice.options[0].id })) answer();
  };
  if (dice) must({ type: "FORCE_DICE", dice });
  const hand = new Stream(seed, "hand");
  for (let thrown = 0; thrown < ROLLS; thrown++) {
    attempt({ type: "START_ROUND" });
    const [bettor] = state.seats;
    for (const { uid } of bettor?.holdings.items ?? [])
      attempt({ type: "USE_ITEM", uid, targets: targetsOf(state, uid) });
    answer();
    for (const { id, actions: [button] = [] } of state.seats) {
      if (button && attempt({ type: "TABLE_ACTION", player: id, actionId: button.id })) answer();
    }
    const up = new Set<string>(bettor?.positions.map(({ betId }) => betId));
    for (const betId of [...BETS, ...MORE_BETS]) {
      if (!up.has(betId) && hand.below(2) === 0) attempt({ type: "PLACE_BET", betId, amount: 60 });
    }
    const [power, angle, hold] = [0, 0, 0].map(() => hand.below(101) / 100);
    must({ type: "ROLL", skillInput: { power, angle, hold } });
  }
  return { shown, paid };
}

function targetsOf({ seats }: TableState, uid: number): string[] {
  const id = seats[0]?.holdings.items.find((item) => item.uid === uid)?.id ?? "";
  return controller.content.product(id).def.targets.map(() => "field");
}

/** Returns loadouts for one side: each product alone, and then all of them shuffled into rows of five. */
function loadouts(side: string): string[][] {
  const ids = CRAPS_ROWS.filter((def) => def.side === side).map(({ id }) => id);
  const draws = new Stream("purist", side);
  const left = [...ids];
  const draw = () => left.splice(draws.below(left.length), 1);
  const rows = Array.from({ length: Math.floor(ids.length / 5) }, () => [0, 0, 0, 0, 0].flatMap(draw));
  return [...ids.map((id) => [id]), ...rows];
}

test("nothing on the bettor's side alters what the dice show", () => {
  const plain = session("purist", []);
  let repaid = 0;
  for (const products of loadouts("bettor")) {
    const { shown, paid } = session("purist", products);
    expect(shown, products.join()).toEqual(plain.shown);
    if (JSON.stringify(paid) !== JSON.stringify(plain.paid)) repaid++;
  }
  expect(repaid).toBeGreaterThan(75);
});

test("nothing on the shooter's side alters what a given roll pays", () => {
  const plain = session("purist", []);
  let bent = 0;
  for (const products of loadouts("shooter")) {
    const { shown, paid } = session("purist", products);
    expect(paid, products.join()).toEqual(session("purist", [], shown).paid);
    if (JSON.stringify(shown) !== JSON.stringify(plain.shown)) bent++;
  }
  expect(bent).toBeGreaterThan(20);
});
