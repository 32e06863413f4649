import type { Json } from "@boxman/engine";
import type { Edge, SessionStop, WagerTable } from "@boxman/engine/kit";
import { Distribution, type Spread } from "../statistics/distribution.ts";
import { addSums, type Estimate, noSums, proportion, ratio } from "../statistics/intervals.ts";
import { serialiseVariant, type Variant } from "../variant.ts";
import type { Lab, Watch } from "../workers/lab.ts";
import type { SessionsTask } from "./play-sessions.ts";

const FEWEST_ROLLS_PER_TASK = 100_000;
const MOST_ROLLS_PER_TASK = 2_000_000;
const MOST_SESSIONS_PER_TASK = 2000;
const TASKS_WANTED = 32;
const SAMPLES_WANTED = 50;
const CURVE_POINTS = 60;

export interface TableRequest extends WagerTable {
  readonly game: string;
  readonly variant: Variant;
}

export interface StrategyRequest extends TableRequest {
  /** This is a built-in strategy's name, or the JSON of a strategy file. */
  readonly strategy: Json;
  readonly seed: string;
  /** This is the total number of rolls or, with `limited`, the number in each session. */
  readonly rolls: number;
  /** Without this the bankroll is unlimited. */
  readonly limited?: { readonly bankroll: number; readonly sessions: number };
}

export interface StrategyReport {
  readonly rolls: number;
  /** In the net result, bets that are still up count at their stakes. */
  readonly net: number;
  /** This is the sum of the stakes of every bet that was decided. */
  readonly wagered: number;
  readonly rollsPerSecond: number;
  readonly netPerRoll: Estimate;
  /** The house edge is the share of `wagered` that the player lost. */
  readonly edge: Estimate;
  /** Samples the net result as the rolls go by. */
  readonly curve: readonly { readonly rolls: number; readonly net: number }[];
  /** These sentences say what the figures leave out. */
  readonly notes: readonly string[];
  readonly limited?: {
    readonly sessions: number;
    /** Gives the share of the sessions that reached each of the limits that the strategy has. */
    readonly stops: Readonly<Partial<Record<SessionStop, Estimate>>>;
    readonly riskOfRuin: Estimate;
    readonly finalBankroll: Spread | null;
  };
}

/**
 * Splits the work in a way that depends only on the request, so the result is the same on any number of threads. The
 * first session uses the request's own seed. A task's sessions share a seed, since making a stream's key costs as much as
 * a short session.
 */
function* splitIntoTasks({
  rolls,
  limited,
  seed,
}: StrategyRequest): Iterable<Pick<SessionsTask, "seed" | "sessions" | "rolls" | "block">> {
  const total = rolls * (limited?.sessions ?? 1);
  const size = Math.max(FEWEST_ROLLS_PER_TASK, Math.min(MOST_ROLLS_PER_TASK, Math.ceil(total / TASKS_WANTED)));
  const seedOf = (session: number): string => (session === 0 ? seed : `${seed}/${session}`);
  if (!limited) {
    const block = Math.ceil(Math.min(size, rolls / SAMPLES_WANTED));
    for (let session = 0; session * size < rolls; session++) {
      yield { seed: seedOf(session), sessions: 1, rolls: Math.min(size, rolls - session * size), block };
    }
    return;
  }
  const each = Math.min(MOST_SESSIONS_PER_TASK, Math.ceil(size / rolls));
  for (let first = 0; first < limited.sessions; first += each) {
    yield { seed: seedOf(first), sessions: Math.min(each, limited.sessions - first), rolls, block: rolls };
  }
}

export async function simulateStrategy(
  lab: Lab,
  request: StrategyRequest,
  watch: Watch<StrategyReport> = {},
): Promise<StrategyReport> {
  const { game, rules, products, faces, strategy, limited } = request;
  const variant = serialiseVariant(lab.host, game, request.variant);
  function* tasks(): Iterable<SessionsTask> {
    for (const part of splitIntoTasks(request)) {
      yield {
        game,
        variant,
        table: { rules, products, faces },
        strategy,
        bankroll: limited?.bankroll ?? null,
        ...part,
      };
    }
  }
  const began = performance.now();
  const perRoll = noSums();
  const perWagered = noSums();
  const endings = new Distribution();
  const curve: { rolls: number; net: number }[] = [];
  let sessions = 0;
  let ruined = 0;
  let notes: readonly string[] = [];
  const stops = new Map<string, number>();
  const report = (): StrategyReport => {
    const { value, low, high } = ratio(perWagered);
    return {
      rolls: perRoll.x,
      net: perRoll.y,
      wagered: perWagered.x,
      rollsPerSecond: Math.round((perRoll.x * 1000) / (performance.now() - began)),
      netPerRoll: ratio(perRoll),
      edge: { value: 0 - value, low: 0 - high, high: 0 - low },
      curve: [...curve],
      notes,
      ...(limited && {
        limited: {
          sessions,
          riskOfRuin: proportion(ruined, sessions),
          stops: Object.fromEntries([...stops].map(([stop, times]) => [stop, proportion(times, sessions)])),
          finalBankroll: endings.spread(),
        },
      }),
    };
  };
  for await (const result of lab.map("sessions", tasks(), watch.signal)) {
    addSums(perRoll, result.perRoll);
    addSums(perWagered, result.perWagered);
    for (const [bankroll, times] of result.endings) endings.add(bankroll, times);
    sessions += result.sessions;
    ruined += result.ruined;
    notes = result.notes;
    for (const [stop, times] of Object.entries(result.stops)) stops.set(stop, (stops.get(stop) ?? 0) + times);
    const share = limited ? sessions / limited.sessions : perRoll.x / request.rolls;
    if (!limited && share * CURVE_POINTS >= curve.length + 1) curve.push({ rolls: perRoll.x, net: perRoll.y });
    watch.onProgress?.(share, report);
  }
  return report();
}

/**
 * Solves the exact house edge of one bet, or of all. Throws `NEEDS_SIMULATION` if the products allow no exact answer.
 */
export function exactEdges(
  lab: Lab,
  {
    game,
    variant,
    rules,
    products,
    faces,
    bet,
    stake,
  }: TableRequest & { readonly bet?: string; readonly stake?: number },
  signal?: AbortSignal,
): Promise<Edge[]> {
  const task = {
    game,
    variant: serialiseVariant(lab.host, game, variant),
    table: { rules, products, faces },
    bet,
    stake,
  };
  return lab.run("edges", task, signal);
}
