import { addSample, type Estimate, noSums, ratio } from "../statistics/intervals.ts";
import { kitOf, packVariant, type Variant } from "../variant.ts";
import type { Lab, Watch } from "../workers/lab.ts";
import type { RunResult } from "./play-run.ts";
import { botOf, type PackedArm, type RunsTask } from "./play-runs.ts";
import { retunedBetween } from "./retuned.ts";
import type { RunMemory } from "./run-memory.ts";
import { type RunsReport, RunTally } from "./tally.ts";

/** Few enough runs that figures keep coming and cancelling is quick. */
const RUNS_PER_TASK = 12;

/** One way of playing the runs. */
export interface Arm extends Variant {
  /** The game's best bot by default. */
  readonly bot?: string;
  /** Products that the bot is given at the start, by full id and in slot order. */
  readonly grant?: readonly string[];
}

export interface RunsRequest {
  readonly game: string;
  readonly rules?: string;
  readonly runs: number;
  readonly seed: string;
  readonly arm: Arm;
  /** Played on the same seeds. */
  readonly against?: Arm;
  readonly memory?: RunMemory;
}

/** The first arm less the other, seed by seed. */
export interface Difference {
  readonly winRate: Estimate;
  readonly stage: Estimate;
  readonly score: Estimate;
}

export interface Simulation extends RunsReport {
  readonly bot: string;
  readonly against?: RunsReport;
  readonly difference?: Difference;
}

/** Plays both arms on the same seeds, a batch at a time. Each batch is by arm, then by seed. */
async function* playArms(lab: Lab, request: RunsRequest, signal?: AbortSignal): AsyncGenerator<RunResult[][]> {
  const { game, rules, runs, seed, arm, against, memory } = request;
  const arms = (against ? [arm, against] : [arm]).map(
    (each): PackedArm => ({ variant: packVariant(lab.host, game, each), bot: each.bot, grant: each.grant ?? [] }),
  );
  const ways = arms.map((each) => JSON.stringify([rules, seed, each]));
  const retuned = against && retunedBetween(arm, against);
  function* tasks(): Iterable<RunsTask> {
    for (let first = 0; first < runs; ) {
      // The first batches are small, since a bot that has yet to weigh any product is slow.
      const size = Math.min(1 + (first >> 2), RUNS_PER_TASK, runs - first);
      const seeds = Array.from({ length: size }, (_, index) => `${seed}/${first + index}`);
      yield { game, rules, arms, seeds, retuned, known: ways.map((way) => memory?.recall(way, first, size) ?? []) };
      first += size;
    }
  }
  let first = 0;
  for await (const batch of lab.map("runs", tasks(), signal)) {
    for (const [index, results] of batch.entries()) memory?.keep(ways[index] as string, first, results);
    first += batch[0]?.length ?? 0;
    yield batch;
  }
}

/** Has a bot play whole runs through the controller. */
export async function simulateRuns(lab: Lab, request: RunsRequest, watch: Watch<Simulation> = {}): Promise<Simulation> {
  const { arm, against } = request;
  const [bot] = botOf(kitOf(lab.host, request.game), arm.bot);
  const tally = new RunTally();
  const otherTally = new RunTally();
  const gaps = { winRate: noSums(), stage: noSums(), score: noSums() };
  const report = (): Simulation => ({
    ...tally.report(),
    bot,
    ...(against && {
      against: otherTally.report(),
      difference: { winRate: ratio(gaps.winRate), stage: ratio(gaps.stage), score: ratio(gaps.score) },
    }),
  });
  let done = 0;
  for await (const [own = [], others] of playArms(lab, request, watch.signal)) {
    for (const [index, run] of own.entries()) {
      tally.add(run);
      const other = others?.[index];
      if (!other) continue;
      otherTally.add(other);
      addSample(gaps.winRate, Number(run.won) - Number(other.won));
      addSample(gaps.stage, run.stage - other.stage);
      addSample(gaps.score, run.score - other.score);
    }
    done += own.length;
    watch.onProgress?.(done / request.runs, report);
  }
  return report();
}
