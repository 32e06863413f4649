import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { BUILT_IN_PACKS } from "@boxman/catalog";
import { type Draws, type ProductDef, Stream } from "@boxman/engine";
import { type Cost, costOf } from "../command.ts";
import { benchSeed } from "../random-pack.ts";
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

/** A drawn strategy has three of these bets. */
const BETS = ["pass", "come", "dont-pass", "field", "place-5", "place-6", "place-8", "place-9", "hard-6", "hard-8"];
const DRAWS = 7;
const DRAWN_ROLLS = 1e7;
const ROLL_HOOKS = ["onPostRoll", "onPostResolve", "remember", "status"];

function simulate(seed: string, strategy: string, rolls: number, more: readonly string[], threads = 1): Cost {
  return costOf([
    "sim",
    "--strategy",
    strategy,
    "--rolls",
    `${rolls}`,
    "--threads",
    `${threads}`,
    "--seed",
    seed,
    ...more,
  ]);
}

const withChips = (chips: readonly string[] = []): string[] => chips.flatMap((id) => ["--chip", id]);

function drawn<T>(count: number, items: readonly T[], draws: Draws): T[] {
  const left = [...items];
  return Array.from({ length: count }).flatMap(() => left.splice(draws.below(left.length), 1));
}

/** Draws five chips that act on rolls: three that remember, and two that read something of the table. */
function drawChips(draws: Draws): string[] {
  const chips = BUILT_IN_PACKS.flatMap(({ products }) => products).filter(
    ({ game, kind, side, hooks }) =>
      game === "craps" && kind === "permanent" && side && hooks.every((hook) => ROLL_HOOKS.includes(hook)),
  );
  const remembers = ({ hooks }: ProductDef): boolean => hooks.includes("remember");
  const readers = chips.filter((def) => def.reads.length > 0 && !remembers(def));
  const five = [...drawn(3, chips.filter(remembers), draws), ...drawn(2, readers, draws)];
  return drawn(5, five, draws).map(({ id }) => id.replace("craps/", ""));
}

/** Returns the rolls a second of some strategies and chips that nobody chose, each named by what was drawn. */
function drawnRates(seed: string): Figure[] {
  const draws = new Stream(seed, "simulator");
  const folder = mkdtempSync(join(tmpdir(), "boxman-bench-"));
  const file = join(folder, "strategy.json");
  try {
    return Array.from({ length: DRAWS }, () => {
      const [bets, chips] = [drawn(3, BETS, draws), drawChips(draws)];
      writeFileSync(file, JSON.stringify({ bets: [{ bet: bets, amount: 30 }] }));
      const value = DRAWN_ROLLS / simulate(seed, file, DRAWN_ROLLS, withChips(chips)).cpuSeconds;
      return { name: `  ${bets.join(" ")}; ${chips.join(" ")}`, value, unit: "rolls/s" };
    });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** A session ends at ruin, so the command's own report says how many rolls there were. */
function shortSessionsRate(seed: string): number {
  const more = ["--bankroll", "300", "--sessions", "1e6", "--json"];
  const { cpuSeconds: seconds, output } = simulate(seed, "pass-come-odds", 1000, more);
  return (JSON.parse(output) as { rolls: number }).rolls / seconds;
}

export const measure: Measure = async () => {
  const seed = benchSeed();
  const rates: number[] = [];
  for (let pass = 0; pass < 5; pass++) rates.push(1e8 / (await cpuSeconds(() => yardstick(1e8))));
  const baseline = median(rates);
  const measured = (name: string, rate: number, atLeast: number): Figure[] => [
    { name, value: rate, unit: "rolls/s" },
    { name: "  of the yardstick", value: (100 * rate) / baseline, unit: "%", atLeast },
  ];
  const each = drawnRates(seed);
  const figures: Figure[] = [
    { name: "Yardstick: one bet as a bare lookup table", value: baseline, unit: "rolls/s" },
    ...CASES.flatMap(({ name, strategy, rolls, chips, atLeast }) =>
      measured(name, rolls / simulate(seed, strategy, rolls, withChips(chips)).cpuSeconds, atLeast),
    ),
    ...measured("pass-come-odds, in sessions of 1,000 rolls with 300", shortSessionsRate(seed), 7.4),
    ...measured("Three bets and five chips, drawn: the median", median(each.map(({ value }) => value)), 1),
    ...each,
  ];
  if (availableParallelism() < 2) return figures;
  const [one = 0, two = 0] = [1, 2].map((threads) => simulate(seed, "pass-come-odds", 2e9, [], threads).seconds);
  return [...figures, { name: "Two cores against one", value: one / two, unit: "×", atLeast: 1.8 }];
};
