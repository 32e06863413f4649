import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { BUILT_IN_PACKS, GAMES } from "@boxman/catalog";
import { isWare, Stream } from "@boxman/engine";
import { botSeat, botStart } from "@boxman/engine/kit";
import { loadPacks } from "@boxman/packs";
import { compileOrThrow } from "@boxman/packs/compile";
import { describe, expect, test } from "vitest";

const PLAYER = "bot";
const kitOf = (id) => GAMES.find(({ game }) => game.id === id);

function example(name) {
  const folder = fileURLToPath(new URL(`../../../../examples/${name}`, import.meta.url));
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const source = Object.fromEntries(files.map((file) => [relative(folder, file), readFileSync(file, "utf8")]));
  return compileOrThrow(
    source,
    GAMES.map(({ game }) => game),
  );
}

const PACKS = [...BUILT_IN_PACKS, ...(await Promise.all(["ten-tricks", "forty-designs", "stacked-shoe"].map(example)))];
const CATALOG = loadPacks(PACKS, PACKS);

/** Has the best bot play until `isLast` says so, and returns its actions. */
function play(controller, from, isLast) {
  let state = from;
  const bot = kitOf(controller.game.id).bots.best.sit(botStart(controller, new Stream("its own", "bot")));
  const seat = botSeat(controller, PLAYER, () => state);
  for (const actions = []; ; ) {
    actions.push(bot.next(seat));
    const played = controller.act(state, PLAYER, actions.at(-1));
    expect(played.message).toBeUndefined();
    if (isLast(actions.at(-1), played.state, state)) return actions;
    state = played.state;
  }
}

test.each(["craps", "blackjack"])("at %s, the best bot acts the same whatever the table's secrets are", (game) => {
  const controller = kitOf(game).game.controller(
    loadPacks(BUILT_IN_PACKS, BUILT_IN_PACKS),
    { "craps.run.lastAnte": 4, "blackjack.run.rounds": 8 },
    { quiet: true },
  );
  const moments = [];
  play(controller, controller.open({ seed: "real" }, PLAYER, "run").state, (action, state, before) => {
    const opensShop = game === "craps" ? state.run.ante > before.run.ante : ["DEAL", "STAND"].includes(action.type);
    if (opensShop && !state.run.ended) moments.push(state);
    return Boolean(state.run.ended);
  });
  expect(moments.length).toBeGreaterThan(2);
  for (const state of moments.slice(-5)) {
    const { shoe, round } = state;
    const seen = shoe ? shoe.next + shoe.known : 0;
    const twin = {
      ...state,
      seed: "other",
      streams: {},
      ...(shoe && { shoe: { ...shoe, cards: [...shoe.cards.slice(0, seen), ...shoe.cards.slice(seen).reverse()] } }),
      ...(round &&
        round.phase !== "over" &&
        !state.aids.holeSeen && { round: { ...round, dealer: [round.dealer[0], "7H"] } }),
    };
    // The two tables look alike until an action draws on a secret, so that action is the last one compared.
    const reveals = (_action, after, before) =>
      JSON.stringify([after.streams, after.shoe?.next, after.shoe?.known, after.aids, after.played]) !==
      JSON.stringify([before.streams, before.shoe?.next, before.shoe?.known, before.aids, before.played]);
    const actions = play(controller, state, reveals);
    let left = actions.length;
    expect(play(controller, twin, () => --left === 0)).toEqual(actions);
  }
});

test("the best bot sells as many chips as a boss asks for, and no more", () => {
  const syndicate = "craps/the-syndicate";
  const profile = { [`${syndicate}.enabled`]: true, [`${syndicate}.step`]: 60, "craps.run.cores": 0 };
  const controller = kitOf("craps").game.controller(CATALOG, { ...profile, "craps.run.lastAnte": 1 }, { quiet: true });
  const setUp = [
    ...["the-farmer", "odd-duck", "seeing-double", "six-appeal"].map((name) => ({
      type: "GRANT_PRODUCT",
      productId: `craps/${name}`,
    })),
    { type: "FORCE_BOSS", ruleId: syndicate },
    { type: "FORCE_OFFER", productId: "craps/change-of-heart" },
  ];
  const opened = controller.open({ seed: "sale", rigged: true }, PLAYER, "run").state;
  const state = setUp.reduce((before, action) => controller.act(before, PLAYER, action).state, opened);
  const actions = play(controller, state, ({ type }) => type === "ROLL");
  expect(actions.filter(({ type }) => type === "SELL")).toHaveLength(1);
});

/** A product is offered to a player who holds these, unless it needs something else to work on. */
const HELD = {
  craps: ["the-farmer", "seeing-double", "odd-duck"],
  blackjack: ["the-hiker", "gold-leaf"],
  "ten-tricks/horseshoe": ["the-farmer", "truffle-pig", "lightning-rod"],
  "forty-designs/billy-goat": ["the-farmer", "forty-designs/cabbage"],
  "ten-tricks/card-shark": ["the-farmer", "umbrella"],
  "forty-designs/shell-game": ["the-farmer", "umbrella", "sour-grapes", "wet-blanket"],
  "forty-designs/carving-knife": ["the-farmer", "umbrella"],
  "forty-designs/powder-keg": ["the-farmer"],
  // Adding a pip to the lower die makes pairs.
  "forty-designs/fingertip": ["the-stonemason", "seeing-double"],
};
/** This product does its work only under a boss. */
const BOSS = { "forty-designs/bouncer": "craps/the-skimmer" };
const DUD = { craps: "craps/change-of-heart", blackjack: "blackjack/hush-money" };

const wares = CATALOG.products
  .map(({ def }) => def)
  .filter(
    ({ id, game, kind, mode, offered }) => !id.startsWith(`${game}/`) && isWare(kind) && !mode && offered !== false,
  );

describe.each(["craps", "blackjack"])(
  "at %s, the best bot buys an example product that is the strongest offer",
  (game) => {
    const own = wares.filter((def) => def.game === game);
    const profile = {
      ...Object.fromEntries(own.map(({ id }) => [`${id}.price`, 1])),
      // As shipped, this one is a poor bargain in the first ante.
      "forty-designs/side-wager.harder": 105,
      "craps.run.cores": 0,
      "blackjack.run.cores": 0,
      "blackjack.shop.slots": 0,
    };
    const controller = kitOf(game).game.controller(CATALOG, profile, { quiet: true });

    test.each(own.map(({ id }) => id))("%s", (id) => {
      let { state } = controller.open({ seed: "offer", rigged: true }, PLAYER, "run");
      const act = (action) => {
        const played = controller.act(state, PLAYER, action);
        expect(played.message).toBeUndefined();
        state = played.state;
      };
      for (const name of HELD[id] ?? HELD[game])
        act({ type: "GRANT_PRODUCT", productId: name.includes("/") ? name : `${game}/${name}` });
      // Some products feed on what the others cost, and a grant is free.
      const paid = (seat) => ({ ...seat.loadout, slots: seat.loadout.slots.map((item) => ({ ...item, paid: 200 })) });
      state = { ...state, seats: state.seats.map((seat) => ({ ...seat, loadout: paid(seat) })) };
      if (BOSS[id]) act({ type: "FORCE_BOSS", ruleId: BOSS[id] });
      for (const productId of [DUD[game], id]) act({ type: "FORCE_OFFER", productId });
      const actions = play(controller, state, ({ type }) => ["ROLL", "DEAL", "REROLL_SHOP"].includes(type));
      expect(actions.find(({ type }) => type.startsWith("BUY"))?.productId).toBe(id);
    });
  },
);
