import { BoxmanError, isInPool, type ProductDef } from "@boxman/engine";
import type { RunResult } from "../runs/play-run.ts";
import type { RunsTask } from "../runs/play-runs.ts";
import type { Arm } from "../runs/simulate-runs.ts";
import { addSample, type Estimate, noSums, proportion, ratio } from "../statistics/intervals.ts";
import { serialiseVariant, type Variant } from "../variant.ts";
import type { Lab, Watch } from "../workers/lab.ts";

const RUNS_PER_TASK = 24;
const FIRST_SEEDS = 2;
/** Each round keeps a quarter of the pairs, and plays them on three times the seeds. */
const KEPT_SHARE = 4;
const MORE_SEEDS = 3;

export interface SearchRequest {
  readonly game: string;
  readonly rules?: string;
  readonly variant: Variant;
  /** The default is the quick bot, since a search plays thousands of runs. */
  readonly bot?: Arm["bot"];
  readonly seed: string;
  /** These are the full ids of the products to pair. The default is every enabled permanent. */
  readonly among?: readonly string[];
  /** If this is given, only pairs that include this product are searched. */
  readonly with?: string;
  /** This many pairs are reported. The default is 8. */
  readonly top?: number;
  /** Each reported pair is measured on this many fresh seeds. The default is 200. */
  readonly runs?: number;
}

export interface PairFigures {
  /** The ids are in slot order. */
  readonly products: readonly [string, string];
  /** The pair adds this many stages to a run, beyond what its two products add separately. */
  readonly gain: Estimate;
  readonly wins: Estimate;
  /** These are the win rates with each product alone. */
  readonly winsApart: readonly [number, number];
  /** This slot order adds this many stages over the reverse order. It is null if order cannot matter. */
  readonly orderGain: Estimate | null;
}

export interface SearchReport {
  readonly candidates: number;
  readonly runsPlayed: number;
  /** This is the win rate with no product granted. */
  readonly wins: Estimate;
  /** The pairs are sorted by gain, greatest first. The list is empty until the last round is done. */
  readonly pairs: readonly PairFigures[];
}

type Pair = readonly [ProductDef, ProductDef];
type Results = (...granted: ProductDef[]) => RunResult[];

/** Order matters only for two permanents of the same side, because only they share a loadout and can swap slots. */
function orderMatters([a, b]: Pair): boolean {
  return a.side === b.side && a.kind === "permanent" && b.kind === "permanent";
}

function candidatesOf({ game, variant, among, with: anchor }: SearchRequest): Pair[] {
  const chosen = (def: ProductDef): boolean =>
    def.id === anchor || (among ? among.includes(def.id) : def.kind === "permanent" && isInPool(def, variant.profile));
  const pool = variant.packs.flatMap((pack) => pack.products).filter((def) => def.game === game && chosen(def));
  const pairs = pool.flatMap((a, first) =>
    pool.flatMap((b, second): Pair[] => {
      const wanted = anchor === undefined || a.id === anchor || b.id === anchor;
      const distinct = first < second || (first > second && orderMatters([a, b]));
      return wanted && distinct && !(a.kind === "core" && b.kind === "core") ? [[a, b]] : [];
    }),
  );
  if (pairs.length === 0)
    throw new BoxmanError("NOTHING_TO_SEARCH", "A search needs two products that can be held together.");
  return pairs;
}

/** For each seed, adds up the stages reached in `added` and subtracts those in `taken`. Returns the mean. */
function contrast(added: readonly RunResult[][], taken: readonly RunResult[][]): Estimate {
  const sums = noSums();
  for (const seed of added[0]?.keys() ?? []) {
    const stages = (arms: readonly RunResult[][]): number =>
      arms.reduce((sum, runs) => sum + (runs[seed]?.stage ?? 0), 0);
    addSample(sums, stages(added) - stages(taken));
  }
  return ratio(sums);
}

function gainOf([a, b]: Pair, results: Results): Estimate {
  return contrast([results(a, b), results()], [results(a), results(b)]);
}

function winsOf(runs: readonly RunResult[]): Estimate {
  return proportion(runs.filter(({ won }) => won).length, runs.length);
}

function figuresOf(pair: Pair, results: Results): PairFigures {
  const [a, b] = pair;
  return {
    products: [a.id, b.id],
    gain: gainOf(pair, results),
    wins: winsOf(results(a, b)),
    winsApart: [winsOf(results(a)).value, winsOf(results(b)).value],
    orderGain: orderMatters(pair) ? contrast([results(a, b)], [results(b, a)]) : null,
  };
}

/**
 * Finds the pairs that gain most over their parts, by granting them to a bot. Each round plays the remaining pairs on a
 * few seeds and drops the weaker ones. The last few are measured on seeds that played no part in choosing them.
 */
export async function searchPairs(
  lab: Lab,
  request: SearchRequest,
  watch: Watch<SearchReport> = {},
): Promise<SearchReport> {
  const { game, rules, bot = "quick", top = 8, runs = 200 } = request;
  const variant = serialiseVariant(lab.host, game, request.variant);
  let pairs = candidatesOf(request);
  let report: SearchReport = { candidates: pairs.length, runsPlayed: 0, wins: proportion(0, 0), pairs: [] };
  const rounds = Math.max(0, Math.ceil(Math.log(pairs.length / top) / Math.log(KEPT_SHARE)));

  async function play(round: number, count: number, played: readonly Pair[]): Promise<Results> {
    const keyOf = (defs: readonly ProductDef[]): string => defs.map(({ id }) => id).join(" ");
    const keys = [...new Set(["", ...played.flatMap(([a, b]) => [a.id, b.id, keyOf([a, b])])])];
    const seeds = Array.from({ length: count }, (_, index) => `${request.seed}/${round}/${index}`);
    const armsPerTask = Math.ceil(RUNS_PER_TASK / count);
    const tasks: RunsTask[] = [];
    for (let arm = 0; arm < keys.length; arm += armsPerTask) {
      const arms = keys
        .slice(arm, arm + armsPerTask)
        .map((key) => ({ variant, bot, keepsOrder: true, grant: key ? key.split(" ") : [] }));
      for (let at = 0; at < count; at += RUNS_PER_TASK)
        tasks.push({ game, rules, arms, seeds: seeds.slice(at, at + RUNS_PER_TASK) });
    }
    const results = new Map(keys.map((key): [string, RunResult[]] => [key, []]));
    let done = 0;
    for await (const output of lab.map("runs", tasks, watch.signal)) {
      for (const [index, { grant }] of tasks[done]?.arms.entries() ?? [])
        results.get(grant.join(" "))?.push(...(output[index] ?? []));
      report = { ...report, runsPlayed: report.runsPlayed + output.flat().length };
      done++;
      watch.onProgress?.((round + done / tasks.length) / (rounds + 1), () => report);
    }
    return (...granted) => results.get(keyOf(granted)) ?? [];
  }

  // A small search has few rounds, so it starts with more seeds. Otherwise luck would decide it.
  let seeds = Math.min(runs, Math.max(FIRST_SEEDS, Math.ceil(runs / MORE_SEEDS ** rounds)));
  for (let round = 0; round < rounds; round++, seeds = Math.min(runs, seeds * MORE_SEEDS)) {
    const results = await play(round, seeds, pairs);
    const ranked = pairs.map((pair) => ({ pair, gain: gainOf(pair, results).value })).sort((a, b) => b.gain - a.gain);
    pairs = ranked.slice(0, Math.max(top, Math.ceil(pairs.length / KEPT_SHARE))).map(({ pair }) => pair);
  }
  const finalists = pairs.flatMap((pair): Pair[] => (orderMatters(pair) ? [pair, [pair[1], pair[0]]] : [pair]));
  const results = await play(rounds, runs, finalists);
  const ranked = finalists.map((pair) => figuresOf(pair, results)).sort((a, b) => b.gain.value - a.gain.value);
  const setOf = ({ products }: PairFigures): string => products.toSorted().join(" ");
  const best = ranked.filter(
    (figures, index) => ranked.findIndex((other) => setOf(other) === setOf(figures)) === index,
  );
  return { ...report, wins: winsOf(results()), pairs: best };
}
