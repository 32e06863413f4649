import { RARITY_BASE_COST, RARITY_WEIGHTS, recoverStep, SYNERGY_MULTIPLIER } from "@boxman/engine";
import { describe, expect, test } from "vitest";
import { bettorChip } from "../../test/chips.ts";
import { TestTable } from "../../test/table.ts";

const chip = (id, more) => bettorChip(id, (payout) => payout, more);
const CHIPS = [..."abcdef"].map((id) => chip(id));
const shopWith = (products, profile) => new TestTable({ mode: "run", products, profile }).win(1000);
const offered = (table) => table.run.shop.offers.map(({ id }) => id);
const buyFirst = (table) => table.do("BUY_CHIP", { productId: offered(table)[0] });

describe("offers", () => {
  test("are bettor chips that no bettor owns, without repeats; other products have their own shelf", () => {
    const others = [
      { id: "dice", side: "shooter", onPostRoll: (raw) => raw },
      { id: "coin", kind: "consumable", onUse: () => [] },
    ];
    const table = new TestTable({
      mode: "run",
      products: [...CHIPS, ...others],
      profile: { "craps.shop.chips": 8 },
    }).join("bob");
    table.grant("a").do("GRANT_PRODUCT", { player: "bob", productId: "t/b" }).win(1000);
    expect(offered(table).sort()).toEqual(["t/c", "t/d", "t/e", "t/f"]);
    expect(table.run.shop.items).toEqual([{ id: "t/coin", price: 100 }]);
  });

  test.each([false, true])("come as often as their weights say (with synergy: %s)", (synergy) => {
    const rarities = Object.keys(RARITY_WEIGHTS);
    const products = [
      chip("plain"),
      ...rarities.map((rarity) => chip(rarity, { rarity, synergyTags: rarity === "rare" ? ["x"] : [] })),
      chip("held", { synergyTags: synergy ? ["x"] : ["y"] }),
    ];
    const profile = { "craps.shop.chips": 1, "craps.shop.rerollCost": 0, "craps.shop.rerollStep": 0 };
    const table = new TestTable({ mode: "run", products, profile }).grant("held").win(1000);
    const shops = 8000;
    const seen = Array.from({ length: shops }, () => offered(table.do("REROLL_SHOP"))[0]);
    const weights = { plain: 100, common: 100, uncommon: 40, rare: synergy ? 45 : 15, legendary: 5 };
    const total = Object.values(weights).reduce((a, b) => a + b);
    const chiSquared = Object.entries(weights).reduce((sum, [name, weight]) => {
      const expected = (shops * weight) / total;
      return sum + (seen.filter((id) => id === `t/${name}`).length - expected) ** 2 / expected;
    }, 0);
    // The 99.9th percentile for four degrees of freedom.
    expect(chiSquared).toBeLessThan(18.47);
    expect(SYNERGY_MULTIPLIER).toBe(3);
  });

  test("cost what their rarity does, fit or not, and each bettor is told what fits their build", () => {
    const products = [chip("held", { synergyTags: ["x"] }), chip("fits", { rarity: "rare", synergyTags: ["x"] })];
    const table = new TestTable({ mode: "run", products }).join("bob").grant("held").win(1000);
    const offer = { card: { rarity: "rare" }, price: RARITY_BASE_COST.rare };
    expect(table.view("ann").run.shop.offers).toMatchObject([{ ...offer, fitsBuild: true }]);
    expect(table.view("bob").run.shop.offers).toMatchObject([{ ...offer, fitsBuild: false }]);
  });

  test("leave out a product that the profile has turned off", () => {
    expect(offered(shopWith([chip("a"), chip("b")], { "t/a.enabled": false }))).toEqual(["t/b"]);
  });
});

test("buying and rerolling need an open shop and the money, and the next round closes it", () => {
  const table = shopWith(CHIPS, { "craps.shop.rerollCost": 1950 });
  expect(table.refusal("BUY_CHIP", { productId: "t/z" }).code).toBe("NOT_OFFERED");
  expect(buyFirst(table).refusal("REROLL_SHOP").message).toBe("A reroll costs 1,950 and you have 1,900.");
  expect(offered(table)).toHaveLength(2);
  expect(table.do("START_ROUND").refusal("REROLL_SHOP").code).toBe("SHOP_CLOSED");
});

test("each reroll costs more", () => {
  expect(shopWith(CHIPS).do("REROLL_SHOP").do("REROLL_SHOP").bankroll()).toBe(2000 - 50 - 75);
});

test("with several bettors the shop closes when all are ready, or on a timeout", () => {
  const shopping = () => shopWith(CHIPS).join("bob").do("START_ROUND");
  expect(shopping().refusal("START_ROUND").message).toBe("Waiting for bob to finish shopping.");
  expect(shopping().do("START_ROUND", { player: "bob" }).run.shop).toBeNull();
  expect(shopping().do("TIMEOUT").run.shop).toBeNull();
});

test("resale starts from what was really paid, and only one's own products sell", () => {
  const table = new TestTable({ mode: "run", products: [chip("a"), { id: "sale", shopPrice: () => 30 }] })
    .grant("sale")
    .win(1000);
  buyFirst(table).join("bob");
  expect(table.refusal("SELL", { player: "bob", uid: 2 }).code).toBe("NOT_OWNED");
  expect(table.do("SELL", { uid: 1 }).do("SELL", { uid: 2 }).bankroll()).toBe(2000 - 30 + 15);
});

test("a chip that someone else has just bought is refused by its name, not its id", () => {
  const table = shopWith(CHIPS);
  const [productId] = offered(table);
  expect(buyFirst(table).refusal("BUY_CHIP", { productId }).message).toBe(
    `${productId.slice(2)} is not on that shelf.`,
  );
});

describe("a choice", () => {
  const full = () => buyFirst(shopWith(CHIPS, { "craps.slots.bettor": 1 }));

  test("is all that buying with full slots does, and cancelling leaves the table as it was", () => {
    const table = full();
    const before = table.state;
    buyFirst(table);
    expect([table.events, { ...table.state, seats: [] }]).toEqual([[], { ...before, seats: [] }]);
    expect({ ...table.seat(), choice: null }).toEqual(before.seats[0]);
    expect(table.do("CANCEL_CHOICE").state).toEqual(before);
  });

  test("of what makes way for a free pick goes back to the pick when cancelled, except in a first-release log", () => {
    const products = [..."xyz"].map((id) => ({ id, side: "shooter", onPostRoll: (raw) => raw }));
    const table = new TestTable({ mode: "run", products, profile: { "craps.slots.shooter": 1 } }).grant("x").win(1000);
    const choice = (state) => table.controller.view(state, "ann").choice;
    const pick = choice(table.state);
    const asked = table.do("CHOOSE", { option: "t/y" }).state;
    expect(choice(asked).prompt).toContain("Your slots are full.");
    expect(choice(table.do("CANCEL_CHOICE").state)).toEqual(pick);
    expect(choice(table.do("CANCEL_CHOICE").state)).toBeNull();
    const logged = { action: { type: "CANCEL_CHOICE", player: "ann:shooter" }, events: [] };
    expect(choice(recoverStep(table.controller, asked, logged))).toBeNull();
  });

  test("must be answered before its player does anything else", () => {
    const table = buyFirst(full());
    const enabled = table.controller.moves(table.state, "ann").filter((move) => move.enabled);
    expect(enabled.map(({ action }) => action.type)).toEqual([
      "CHOOSE",
      "CANCEL_CHOICE",
      "WAIT_FOR_ME",
      "STEP_AWAY",
      "LEAVE_TABLE",
    ]);
    expect(table.refusal("START_ROUND").code).toBe("CHOICE_PENDING");
  });

  test("survives a save, and its answer sells the old chip and buys the new", () => {
    const table = full();
    const wanted = offered(table)[0];
    table.state = JSON.parse(JSON.stringify(buyFirst(table).state));
    table.do("CHOOSE", { option: "1" });
    expect(table.seat()).toMatchObject({
      ledger: { balance: 1850 },
      loadout: { slots: [{ id: wanted }] },
      choice: null,
    });
  });

  test("is checked again when it is answered", () => {
    const table = buyFirst(full().join("bob"));
    table.do("BUY_CHIP", { player: "bob", productId: offered(table)[0] });
    expect(table.refusal("CHOOSE", { option: "1" }).code).toBe("NOT_OFFERED");
  });
});

describe("consumables", () => {
  const using = (command, more = {}, options = {}) =>
    new TestTable({
      mode: "run",
      ...options,
      products: [...CHIPS, { id: "item", kind: "consumable", onUse: (ctx) => [command(ctx.targets[0])], ...more }],
    }).grant("item");

  test("are aimed through a choice, which uses nothing up", () => {
    const table = using((betId) => ({ command: "raiseLevel", betId, levels: 2 }), { targets: ["bet"] }).do("USE_ITEM", {
      uid: 1,
    });
    expect(table.seat().holdings.items).toHaveLength(1);
    expect(table.do("CHOOSE", { option: "field" }).run.betLevels).toEqual({ field: 3 });
    expect(table.seat().holdings.items).toEqual([]);
  });

  test("keep to the phases that their rows allow, and need a target", () => {
    const restock = () => ({ command: "restockShop" });
    expect(using(restock, { usePhases: ["point"] }).refusal("USE_ITEM", { uid: 1 }).message).toBe(
      "item can be used only while there is a point.",
    );
    expect(using(restock, { targets: ["position"] }).refusal("USE_ITEM", { uid: 1 }).code).toBe("NO_TARGET");
    expect(using(restock, { targets: ["bet"] }).refusal("USE_ITEM", { uid: 1, targets: ["pass-odds"] }).code).toBe(
      "INVALID_TARGET",
    );
  });

  test("are benched for a command that the game does not have", () => {
    const table = using(() => ({ command: "gain", amount: -5 })).do("USE_ITEM", { uid: 1 });
    expect(table.eventsOf("BENCHED")).toMatchObject([{ code: "INVALID_COMMAND" }]);
  });
});

test("the dice are the same whatever is done in the shop, and across a save", () => {
  const diceAfter = (shop) => {
    const table = shopWith(CHIPS);
    shop(table);
    for (let rolls = 0; rolls < 20; rolls++) table.bet("field", 5).do("ROLL");
    return table.state.history;
  };
  const dice = diceAfter(() => undefined);
  expect(
    diceAfter((table) => buyFirst(table.do("REROLL_SHOP")).do("SELL", { uid: 1 }).do("LEVEL_BET", { betId: "pass" })),
  ).toEqual(dice);
  expect(diceAfter((table) => Object.assign(table, { state: JSON.parse(JSON.stringify(table.state)) }))).toEqual(dice);
});
