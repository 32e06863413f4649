import { availableParallelism } from "node:os";
import { type Cost, costOf } from "../command.ts";
import { cpuSeconds, type Figure, type Measure, median } from "../suite.ts";
import { yardstick } from "../yardstick.ts";

const PLAIN_CHIPS = ["front-line", "natural-talent", "silent-partner", "uphill-battle", "second-wind"];
/** Two of these count as they go, so there are thousands of situations to learn. */
const GROWING_CHIPS = ["front-line", "hot-hand", "scenic-route", "second-wind", "lodestone"];
/** One of these reads the bankroll, so nothing can be looked up and every roll goes through every hook. */
const UNREPEATING_CHIPS = [...PLAIN_CHIPS.slice(1), "shoestring"];

const CASES = [
  { name: "pass-odds", strategy: "pass-odds", rolls: 5e8, atLeast: 11 },
  { name: "pass-come-odds", strategy: "pass-come-odds", rolls: 5e8, atLeast: 5.5 },
  { name: "pass-odds, five chips", strategy: "pass-odds", rolls: 1e8, chips: PLAIN_CHIPS, atLeast: 1.1 },
  {
    name: "pass-odds, five chips, two of them growing",
    strategy: "pass-odds",
    rolls: 1e8,
    chips: GROWING_CHIPS,
    atLeast: 1.1,
  },
  {
    name: "pass-odds, five chips, every roll played",
    strategy: "pass-odds",
    rolls: 2e7,
    chips: UNREPEATING_CHIPS,
    atLeast: 1.1,
  },
];

function simulate(strategy: string, rolls: number, threads: number, chips: readonly string[] = []): Cost {
  const args = ["--strategy", strategy, "--rolls", `${rolls}`, "--threads", `${threads}`, "--seed", "bench"];
  return costOf(["sim", ...args, ...chips.flatMap((id) => ["--chip", id])]);
}

export const measure: Measure = async () => {
  const rates: number[] = [];
  for (let pass = 0; pass < 5; pass++) rates.push(1e8 / (await cpuSeconds(() => yardstick(1e8))));
  const baseline = median(rates);
  const figures: Figure[] = [{ name: "Yardstick: one bet as a bare lookup table", value: baseline, unit: "rolls/s" }];
  for (const { name, strategy, rolls, chips, atLeast } of CASES) {
    const rate = rolls / simulate(strategy, rolls, 1, chips).cpuSeconds;
    figures.push(
      { name, value: rate, unit: "rolls/s" },
      { name: "  of the yardstick", value: (100 * rate) / baseline, unit: "%", atLeast },
    );
  }
  if (availableParallelism() < 2) return figures;
  const [one = 0, two = 0] = [1, 2].map((threads) => simulate("pass-come-odds", 2e9, threads).seconds);
  return [...figures, { name: "Two cores against one", value: one / two, unit: "×", atLeast: 1.8 }];
};
