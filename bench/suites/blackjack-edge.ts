import { simulateEdge } from "@boxman/lab";
import { openLab } from "../craps-runs.ts";
import { cpuSeconds, type Figure } from "../suite.ts";

const ROUNDS = 50_000_000;
/**
 * In percent, for the default rules: eight decks cut 78 cards from the back, dealer stands on soft 17, double after
 * split, late surrender. From Hugues Hoppe's Blackjack Notebook (github.com/hhoppe/blackjack), to ±0.001.
 */
const PUBLISHED_EDGE = 0.376;

export async function measure(): Promise<Figure[]> {
  let estimate = { percent: Number.NaN, high: Number.NaN };
  const seconds = await cpuSeconds(async () => {
    const table = { game: "blackjack", variant: { packs: [], profile: {} }, products: [] };
    estimate = await simulateEdge(openLab(), { ...table, rounds: ROUNDS, seed: "blackjack-edge" });
  });
  const margin = estimate.high - estimate.percent;
  return [
    {
      name: "blackjack: house edge under basic strategy",
      value: estimate.percent,
      unit: "%",
      atLeast: PUBLISHED_EDGE - margin,
      atMost: PUBLISHED_EDGE + margin,
    },
    { name: "blackjack: half its 95% interval", value: margin, unit: "%" },
    { name: "blackjack: rounds simulated", value: ROUNDS / seconds, unit: "a CPU second" },
  ];
}
