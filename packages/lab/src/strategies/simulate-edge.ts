import { BoxmanError } from "@boxman/engine";
import type { FlatBetting } from "@boxman/engine/kit";
import { canFire } from "../runs/firing.ts";
import { addSums, noSums, ratio } from "../statistics/intervals.ts";
import { kitOf, serialiseVariant, type Variant } from "../variant.ts";
import type { Lab, Watch } from "../workers/lab.ts";
import type { RoundsTask } from "./play-rounds.ts";

/** A task takes well under a second. A round with products goes through the controller, which is far slower. */
const PLAIN_ROUNDS_PER_TASK = 200_000;
const EQUIPPED_ROUNDS_PER_TASK = 4_000;

export interface EdgeRequest extends FlatBetting {
  readonly game: string;
  readonly variant: Variant;
}

export interface SimulatedEdge {
  readonly bet: string;
  /** This is the house edge as a percentage of the opening bet. `low` and `high` bound its 95% interval. */
  readonly percent: number;
  readonly low: number;
  readonly high: number;
  readonly stake: number;
  readonly rounds: number;
  /** These sentences say how the rounds were played, and what the figure leaves out. */
  readonly notes: readonly string[];
}

/** Measures the house edge of a game that has no exact one. */
export async function simulateEdge(
  lab: Lab,
  { variant, ...request }: EdgeRequest,
  watch: Watch<SimulatedEdge> = {},
): Promise<SimulatedEdge> {
  const { game, products, seed, rounds } = request;
  const kit = kitOf(lab.host, game).rounds;
  if (!kit) throw new BoxmanError("WRONG_USE", `The edges of ${game} are solved exactly, not simulated.`);
  const size = products.length > 0 ? EQUIPPED_ROUNDS_PER_TASK : PLAIN_ROUNDS_PER_TASK;
  const serialised = serialiseVariant(lab.host, game, variant);
  function* tasks(): Iterable<RoundsTask> {
    for (let first = 0; first < rounds; first += size) {
      const part = { seed: first === 0 ? seed : `${seed}/${first}`, rounds: Math.min(size, rounds - first) };
      yield { ...request, ...part, variant: serialised };
    }
  }
  const sums = noSums();
  let idle = variant.packs.flatMap((pack) => pack.products).filter((def) => products.includes(def.id) && canFire(def));
  let stake = 0;
  const report = (): SimulatedEdge => {
    const { value, low, high } = ratio(sums);
    const notes = idle.map(({ name }) => `${name} never fired. If it acts only in runs, measure it in whole runs.`);
    const figures = { percent: 100 * value, low: 100 * low, high: 100 * high };
    return { bet: kit.bet, ...figures, stake, rounds: sums.x / stake, notes: [kit.about, ...notes] };
  };
  for await (const result of lab.map("rounds", tasks(), watch.signal)) {
    addSums(sums, result.sums);
    stake = result.stake;
    idle = idle.filter(({ id }) => !result.fired.has(id));
    watch.onProgress?.(sums.x / stake / rounds, report);
  }
  return report();
}
