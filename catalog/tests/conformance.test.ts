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
}
