import { readFileSync } from "node:fs";
import { craps } from "@boxman/craps";
import { isWare } from "@boxman/engine";
import { describe, expect, test } from "vitest";
import { BUILT_IN_SOURCES } from "../generated/sources.ts";
import { PROFILES } from "../src/index.ts";
import { CRAPS } from "./craps-catalog.ts";

const controllerOf = (name) => craps.controller(CRAPS, { ...PROFILES[name], "craps.run.cores": 0 }, { quiet: true });
const standard = controllerOf("standard");
const localId = (id) => id.slice("craps/".length);
const isChip = ({ def }) => def.kind === "permanent" && def.side !== undefined;

describe("the standard craps pool", () => {
  const { enabled, rules } = standard.content;
  const chips = enabled.filter((product) => isChip(product) && product.def.offered !== false);
  const bosses = [...rules.values()].filter((boss) => boss.enabled);
  const readme = readFileSync(new URL("../craps/README.md", import.meta.url), "utf8");

  /** Returns the ids in the table under one of the README's headings, and those among them that a pool lacks. */
  function listed(heading, pool) {
    const [table] = /^\|.*\|$/ms.exec(readme.split("\n## ").find((section) => section.startsWith(heading)));
    const ids = new Set(Array.from(table.matchAll(/`([a-z-]+)`/g), ([, id]) => `craps/${id}`));
    return { count: ids.size, strays: [...ids].filter((id) => !pool.some((row) => row.id === id)) };
  }

  test("has 150 chips, of which the README lists 60 that change play", () => {
    const { count, strays } = listed("Chips that change play", chips);
    expect(chips.length).toBeGreaterThanOrEqual(150);
    expect(count).toBeGreaterThanOrEqual(60);
    expect(strays).toEqual([]);
  });

  test("has 28 bosses, of which the README lists half that attack a build, and at least three final ones", () => {
    const { count, strays } = listed("Bosses that attack a build", bosses);
    expect(bosses.length).toBeGreaterThanOrEqual(28);
    expect(2 * count).toBeGreaterThanOrEqual(bosses.length);
    expect(strays).toEqual([]);
    expect(bosses.filter(({ at }) => at === standard.rules.settings.run.lastAnte).length).toBeGreaterThanOrEqual(3);
  });

  test("has 12 cores, each with a tag of its own that at least eight chips share", () => {
    const tags = enabled.filter(({ def }) => def.kind === "core").map(({ def }) => def.synergyTags[0]);
    expect(new Set(tags).size).toBeGreaterThanOrEqual(12);
    expect(tags.filter((tag) => chips.filter(({ def }) => def.synergyTags.includes(tag)).length < 8)).toEqual([]);
  });

  test("has no chip that pays a flat amount, which would fade as the stakes grow", () => {
    const isFlat = ({ def }) => Object.values(def.knobs).some(({ unit }) => unit === "money");
    expect(chips.filter(isFlat).map(({ id }) => id)).toEqual([]);
  });

  test("has every product that another of its products names", () => {
    const files = Object.entries(BUILT_IN_SOURCES.craps).filter(([path]) => /^(chips|products)\//.test(path));
    const isInPool = (id) => enabled.some((product) => product.id === id);
    const named = files
      .filter(([path]) => isInPool(`craps/${/([\w-]+)\.\w+$/.exec(path)[1]}`))
      .flatMap(([, text]) => text.match(/(?<=")craps\/[a-z-]+(?=")/g) ?? []);
    expect(named).toContain("craps/gold-leaf");
    expect(named.filter((id) => !isInPool(id))).toEqual([]);
  });
});

/** Plays a development table on which the test may set the bankroll. */
class Shopper {
  constructor(controller, state = controller.open({ seed: "cash", rigged: true }, "ann", "run").state) {
    this.controller = controller;
    this.state = state;
  }

  get seat() {
    return this.state.seats[0];
  }

  fund(balance) {
    this.state = {
      ...this.state,
      seats: this.state.seats.with(0, { ...this.seat, ledger: { balance, positions: [] } }),
    };
  }

  /** Tries an action, and gives the first answer to each question that follows. */
  try(action) {
    this.state = this.controller.play(this.state, { player: "ann", ...action }).state ?? this.state;
    const asked = this.state.seats.find(({ choice }) => choice);
    if (asked) this.try({ type: "CHOOSE", player: asked.id, option: asked.choice.options[0].id });
  }

  /** Puts a product on the shelf, and returns its price and the action that buys it. */
  offer(productId) {
    this.try({ type: "FORCE_OFFER", productId });
    const type = isChip(this.controller.content.product(productId)) ? "BUY_CHIP" : "BUY_ITEM";
    return { price: this.seat.prices[productId], buy: { type, productId } };
  }

  /** Uses every item, presses every button, and sells every permanent but those with these uids. */
  cashIn(kept) {
    for (const { uid } of this.seat.holdings.items) this.try({ type: "USE_ITEM", uid });
    for (const { id } of this.seat.actions ?? []) this.try({ type: "TABLE_ACTION", actionId: id });
    for (const { uid } of [...this.seat.holdings.items, ...this.seat.loadout.slots])
      if (!kept.includes(uid)) this.try({ type: "SELL", uid });
  }
}

/**
 * Lists the products that leave their buyer richer without a roll. Each is bought beside a dear chip that it could copy or
 * cash. One that may rescue a run is also bought with the last of the bankroll.
 */
function freeMoney(controller, ante, perks) {
  const table = new Shopper(controller);
  while (table.state.run.ante < ante) {
    table.fund(table.state.run.target);
    table.try({ type: "WAIT_FOR_ME", wait: false });
  }
  table.try({ type: "FORCE_BOSS", ruleId: null });
  for (const id of perks) table.try({ type: "GRANT_PRODUCT", productId: `craps/${id}` });
  const kept = table.seat.loadout.slots.map(({ uid }) => uid);
  const bankroll = Math.floor(table.state.run.target / 2);
  table.fund(bankroll);
  table.try(table.offer("craps/the-whale").buy);
  const abstainer = new Shopper(controller, table.state);
  abstainer.cashIn(kept);
  const wares = controller.content.enabled.filter(({ def }) => isWare(def.kind) && def.offered !== false);
  const gainsFrom = ({ id, def }) => {
    const buyer = new Shopper(controller, table.state);
    const { price, buy } = buyer.offer(id);
    const pauper = new Shopper(controller, buyer.state);
    buyer.try(buy);
    buyer.cashIn(kept);
    if (buyer.seat.ledger.balance > abstainer.seat.ledger.balance) return true;
    if (!def.hooks.includes("rescue") && !def.hooks.includes("onAboutToLose")) return false;
    pauper.fund(price);
    pauper.try(buy);
    return pauper.seat.ledger.balance > price;
  };
  return wares.filter(gainsFrom).map(({ id }) => localId(id));
}

test("a dare is free", () => {
  expect(["craps/high-bar", "craps/pick-a-fight"].map((id) => standard.content.product(id).price)).toEqual([0, 0]);
});

describe("no purchase is free money", () => {
  const DISCOUNTS = ["players-card", "loyalty-card", "gold-card"];

  test.each([
    [2, ["the-pawnbroker", ...DISCOUNTS]],
    [8, ["the-pawnbroker", ...DISCOUNTS]],
    [8, ["the-farmer", ...DISCOUNTS]],
  ])("in the standard shop of ante %i, with %j", (ante, perks) => {
    expect(freeMoney(standard, ante, perks)).toEqual([]);
  });

  test("though the same search finds those of the original game", () => {
    const found = freeMoney(controllerOf("original"), 2, []);
    expect(found).toEqual(expect.arrayContaining(["cash-for-gold", "comp-voucher", "marker"]));
  });
});
