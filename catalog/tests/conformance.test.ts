import { expect, test } from "vitest";
import { conformance } from "../../packages/engine/test/conformance.ts";
import { DEFAULT_REGISTRY, GAMES } from "../src/index.ts";

/** Random play would never reach a shop or a boss under the standard numbers. */
const GENEROUS = {
  "craps.run.bankroll": 2000,
  "craps.run.initialTarget": 1900,
  "craps.run.anteMultiplier": 1.04,
  "craps.run.lastAnte": 0,
  "craps.run.levelCost": 5,
  "craps.shop.priceMultiplier": 1,
  "craps.pace.absences": 3,
  "blackjack.run.bankroll": 100_000,
  "blackjack.run.stageRounds": 2,
  "blackjack.director.budget": 9,
};

const rowsOnly = { ...DEFAULT_REGISTRY, products: DEFAULT_REGISTRY.products.map(({ def }) => ({ def, handlers: {} })) };

for (const { game } of GAMES) {
  const { readerFor } = await import(`../../apps/web/generated/${game.id}.js`);
  conformance(game.controller(DEFAULT_REGISTRY, GENEROUS), { pageReader: readerFor(rowsOnly, GENEROUS) });

  test.each([
    ["nothing", []],
    ["every legendary chip", DEFAULT_REGISTRY.products.filter(({ def }) => def.rarity === "legendary")],
  ])(`a ${game.name} page works out the moves of a player who holds every consumable, with %s locked`, (_, rows) => {
    const locked = rows.map(({ def }) => def.id);
    const profile = { [`${game.id}.shop.checkNeeds`]: true };
    const controller = game.controller(DEFAULT_REGISTRY, profile);
    const grants = controller.content.enabled
      .filter(({ def }) => def.kind === "consumable")
      .map(({ id }) => ({ type: "GRANT_PRODUCT", player: "Ann", productId: id }));
    const opened = controller.open({ seed: "a", rigged: true, locked }, "Ann", "run");
    const chosen = controller.play(opened.state, controller.moves(opened.state, "Ann", ["CHOOSE"])[0].action);
    const { state } = controller.playEach(chosen.state, (_state, played) => grants[played]);
    const { moves } = readerFor(rowsOnly, profile).show(controller.seatState(state, "Ann"), "Ann");
    expect(moves.filter(({ action }) => action.type === "USE_ITEM")).toHaveLength(grants.length);
    expect(moves).toEqual(controller.moves(state, "Ann"));
  });
}
