import { simulateBasicStrategy } from "@boxman/blackjack/kit";
import { cpuSeconds, type Figure } from "../suite.ts";

const ROUNDS = 50_000_000;
/**
 * In percent, for the default rules: eight decks cut 78 cards from the back, dealer stands on soft 17, double after
 * split, late surrender. From Hugues Hoppe's Blackjack Notebook (github.com/hhoppe/blackjack), to ±0.001.
 */
const PUBLISHED_EDGE = 0.376;

export async function measure(): Promise<Figure[]> {
  let estimate = { edge: Number.NaN, margin: Number.NaN };
  const seconds = await cpuSeconds(() => {
    estimate = simulateBasicStrategy(ROUNDS, "blackjack-edge");
  });
  const margin = 100 * estimate.margin;
  return [
    {
      name: "blackjack: house edge under basic strategy",
      value: 100 * estimate.edge,
      unit: "%",
      atLeast: PUBLISHED_EDGE - margin,
      atMost: PUBLISHED_EDGE + margin,
    },
    { name: "blackjack: half its 95% interval", value: margin, unit: "%" },
    { name: "blackjack: rounds simulated", value: ROUNDS / seconds, unit: "a CPU second" },
  ];
}
