import { Stream } from "@boxman/engine";
import { expect, test } from "vitest";
import { STANDARD, TestSeat } from "../../test/seat.ts";
import { random } from "../kit/bots/random.ts";

const freePlay = (seed?: string) => new TestSeat({ rigged: false, seed });
const GOLD_LEAF = { productId: "blackjack/gold-leaf" };
const PALM = { productId: "blackjack/palm" };

test("free play offers every permanent and item for nothing, a permanent once and an item again", () => {
  const seat = freePlay();
  const wares = STANDARD.content.enabled.filter(({ def }) => ["permanent", "consumable"].includes(def.kind));
  expect(seat.moves("EQUIP_PRODUCT").map(({ action }) => action.productId)).toEqual(wares.map(({ id }) => id));
  seat.act("EQUIP_PRODUCT", GOLD_LEAF).act("EQUIP_PRODUCT", PALM).act("EQUIP_PRODUCT", PALM);
  expect(seat.view.seats[0]).toMatchObject({
    bankroll: 1000,
    slots: [{ id: GOLD_LEAF.productId, resale: 0 }],
    items: [{ id: PALM.productId }, { id: PALM.productId }],
  });
  expect(seat.refusal("EQUIP_PRODUCT", GOLD_LEAF)).toBe("ALREADY_OWNED");
  expect(seat.refusal("EQUIP_PRODUCT", { productId: "blackjack/penny-stock" })).toBe("NOT_OFFERED");
});

test.each([
  ["in a hand", () => new TestSeat().deal("10 6", "10 7"), "WRONG_PHASE"],
  ["in a run", () => new TestSeat({ mode: "run" }).act("CHOOSE", { option: "cash" }), "FREE_PLAY_ONLY"],
])("nothing can be equipped %s", (_when, sit, code) => {
  const seat = sit();
  expect([seat.moves("EQUIP_PRODUCT"), seat.refusal("EQUIP_PRODUCT", GOLD_LEAF)]).toEqual([[], code]);
});

test.each([
  ["champagne", 16],
  ["ace-up-the-sleeve", 500],
])("%s can be taken and used only so often before a deal", (name, most) => {
  const seat = freePlay();
  const item = { productId: `blackjack/${name}` };
  for (let used = 0; used < most; used++) seat.act("EQUIP_PRODUCT", item).use();
  expect(seat.refusal("EQUIP_PRODUCT", item)).toBe("PILED_UP");
});

test("no run starts at a table where something was equipped, even once it is gone", () => {
  const seat = freePlay();
  expect(seat.refusal("START_RUN")).toBeUndefined();
  seat.act("EQUIP_PRODUCT", PALM);
  seat.act("SELL", { uid: seat.view.seats[0].items[0].uid });
  expect(seat.refusal("START_RUN")).toBe("RUN_STARTED");
});

test("whatever is equipped can be played with, though there is no run, and is never benched", () => {
  const { rules, content } = STANDARD;
  const taken = new Set();
  for (const { action } of freePlay().moves("EQUIP_PRODUCT")) {
    const seat = freePlay(`try ${action.productId}`).act(action.type, action);
    const player = random.sit({ rules, content, draws: new Stream(seat.state.seed, "bot") });
    const moves = (types = []) => seat.moves(...types).filter((move) => move.action.type !== "SELL");
    for (let step = 0; step < 60; step++) {
      const next = player.next({ view: () => seat.view, moves });
      taken.add(next.type);
      seat.act(next.type, next);
    }
    expect(seat.state.benched).toEqual([]);
  }
  expect([...taken]).toEqual(expect.arrayContaining(["DEAL", "USE_ITEM", "TABLE_ACTION", "CHOOSE"]));
});
