import { craps, type TableState } from "@boxman/craps";
import { crapsKit } from "@boxman/craps/kit";
import { type Action, type Catalog, type Move, type Product, type Profile, Stream } from "@boxman/engine";
import { botSeat, botStart } from "@boxman/engine/kit";
import { describe, expect, test } from "vitest";
import { PROFILES } from "../src/index.ts";
import { CRAPS } from "./craps-catalog.ts";

const PLAYER = "bot";

function isListed(action: Action, { action: listed, enabled, range }: Move): boolean {
  const { amount, skillInput: _throw, ...fields } = action;
  const inRange = !range || (Number(amount) >= range.min && Number(amount) <= range.max);
  return enabled && inRange && Object.entries(fields).every(([name, value]) => listed[name] === value);
}

function table(profile: Profile = {}, catalog: Catalog = CRAPS) {
  const controller = craps.controller(catalog, profile, { quiet: true });
  return (bot: string, seed: string) => {
    const opened = controller.open({ seed }, PLAYER, "run");
    if (!opened.ok) throw new Error(opened.message);
    let state: TableState = opened.state;
    let offered: Move[] = [];
    const player = crapsKit.bots[bot]?.sit(botStart(controller, new Stream(seed, "bot")));
    const actions: Action[] = [];
    while (player && !state.run?.ended) {
      const action = player.next({
        ...botSeat(controller, PLAYER, () => state),
        moves(types, subjects) {
          const moves = controller.moves(state, PLAYER, types, subjects);
          offered.push(...moves);
          return moves;
        },
      });
      if (action.type !== "LEAVE_TABLE" && !offered.some((move) => isListed(action, move))) {
        throw new Error(`No move gave ${JSON.stringify(action)}.`);
      }
      const applied = controller.apply(state, { player: PLAYER, ...action });
      if (!applied.ok) throw new Error(`${JSON.stringify(action)}: ${applied.message}`);
      state = applied.state;
      actions.push(action);
      if (action.type === "ROLL") offered = [];
    }
    return { state, actions, types: new Set(actions.map(({ type }) => type)) };
  };
}

const seeds = (count: number) => Array.from({ length: count }, (_, index) => `bots/${index}`);
const standard = table();

describe("every bot ends a run by legal moves", () => {
  test.each(Object.keys(crapsKit.bots))("%s", (bot) => {
    expect(standard(bot, "bots").state.run?.ended).toMatch(/won|bust|out_of_shooters/);
  });

  test.each<[string, Profile]>([
    ["on the easy profile", PROFILES.easy ?? {}],
    ["on the hard profile", PROFILES.hard ?? {}],
    ["with no maximum bet", { "craps.run.maxBet": 0 }],
    ["with no cores or shooter chips", { "craps.run.cores": 0, "craps.run.shooterPicks": 0 }],
    ["with no slots", { "craps.slots.bettor": 0, "craps.slots.shooter": 0, "craps.slots.items": 0 }],
    ["with free rerolls", { "craps.shop.rerollCost": 0, "craps.shop.rerollStep": 0 }],
    ["at a crapless table", { "craps.crapless": true }],
  ])("%s", (_name, profile) => {
    const play = table({ ...profile, "craps.run.lastAnte": 3 });
    for (const bot of ["best", "quick"]) expect(play(bot, "bots").state.run?.ended).toMatch(/won|bust|out_of_shooters/);
  });
});

test("a bot plays the same seed the same way", () => {
  expect(table()("quick", "again").actions).toEqual(standard("quick", "again").actions);
});

test("the bots that hold back do so", () => {
  const spending = (bot: string) => {
    const used = seeds(2).flatMap((seed) => [...standard(bot, seed).types]);
    return ["LEVEL_BET", "BUY_CHIP", "BUY_ITEM", "REROLL_SHOP"].filter((type) => used.includes(type));
  };
  expect(spending("never-spends")).toEqual([]);
  expect(spending("only-levels")).toEqual(["LEVEL_BET"]);
  expect(spending("field")).toEqual(["LEVEL_BET", "BUY_CHIP", "BUY_ITEM", "REROLL_SHOP"]);
});

test("the hedger bets both sides where a profile lets it", () => {
  const { actions } = table({ "craps.run.refuseOpposing": false })("hedger", "hedge");
  const placed = actions.filter(({ type }) => type === "PLACE_BET").map(({ betId }) => betId);
  expect(placed).toEqual(expect.arrayContaining(["come", "dont-come"]));
});

describe("a bot judges a chip that it has never seen by its hook", () => {
  const model = CRAPS.products.find(({ def }) => def.id === "craps/six-appeal") as Product;
  const bought = (onPostResolve: (events: { payout: number }[]) => unknown) => {
    const def = { ...model.def, id: "mod/stranger", synergyTags: [] };
    const cores = CRAPS.products.filter((product) => product.def.kind === "core");
    const play = table({}, { products: [...cores, { def, handlers: { onPostResolve } }], rules: [] });
    return seeds(3).some((seed) => play("field", seed).types.has("BUY_CHIP"));
  };

  test("and buys it if it pays", () => {
    expect(bought((events) => events.map((event) => ({ ...event, payout: 2 * event.payout })))).toBe(true);
  });

  test("and leaves it if it does nothing, or faults", () => {
    expect(bought((events) => events)).toBe(false);
    expect(bought(() => [])).toBe(false);
  });
});
