import type { BotFile } from "@boxman/packs/load-bot";
import { addSample, type Estimate, noSums, ratio } from "../statistics/intervals.ts";
import { kitOf, serialiseVariant, type Variant } from "../variant.ts";
import type { Lab, Watch } from "../workers/lab.ts";
import { type EarlyStop, reasonToStop, watchedChange } from "./early-stop.ts";
import type { RunResult } from "./play-run.ts";
import { botOf, type RunsTask, type SerialisedArm } from "./play-runs.ts";
import { retunedBetween } from "./retuned.ts";
import type { RunMemory } from "./run-memory.ts";
import { type RunsReport, RunTally } from "./tally.ts";

/** A task is kept small, so that figures arrive often and cancelling is quick. */
const RUNS_PER_TASK = 12;

/** An arm is one side of a comparison: a variant, a bot and any starting products. */
export interface Arm extends Variant {
  /** This is a built-in bot's name, or a user's own bot. The default is the game's best. */
  readonly bot?: string | BotFile;
  /** The bot starts with these products, given by full id and in slot order. */
  readonly grant?: readonly string[];
}

export interface RunsRequest {
  readonly game: string;
  readonly rules?: string;
  readonly runs: number;
  readonly seed: string;
  readonly arm: Arm;
  /** This arm is played on the same seeds, for comparison. */
  readonly against?: Arm;
  /** If true, a comparison stops as soon as the change in win rate is clear, and its interval allows for that. */
  readonly stopsEarly?: boolean;
  readonly memory?: RunMemory;
}

/** Each figure is the mean, over the seeds, of the first arm's result minus the other's. */
export interface Difference {
  readonly winRate: Estimate;
  readonly stage: Estimate;
  readonly score: Estimate;
}

export interface Simulation extends RunsReport {
  readonly bot: string;
  readonly against?: RunsReport;
  readonly difference?: Difference;
  /** This is present if the comparison stopped before it had played all the runs that were asked for. */
  readonly stopped?: EarlyStop;
}

/** Plays both arms on the same seeds, a batch at a time. Each batch is indexed by arm, then by seed. */
async function* playArms(lab: Lab, request: RunsRequest, signal?: AbortSignal): AsyncGenerator<RunResult[][]> {
  const { game, rules, runs, seed, arm, against, memory } = request;
  const arms = (against ? [arm, against] : [arm]).map(
    (each): SerialisedArm => ({
      variant: serialiseVariant(lab.host, game, each),
      bot: each.bot,
      grant: each.grant ?? [],
    }),
  );
  const keys = arms.map((each) => JSON.stringify([rules, seed, each]));
  const retuned = against && retunedBetween(arm, against);
  function* tasks(): Iterable<RunsTask> {
    for (let first = 0; first < runs; ) {
      // The first batches are small, because a bot is slow until it has appraised the products.
      const size = Math.min(1 + (first >> 2), RUNS_PER_TASK, runs - first);
      const seeds = Array.from({ length: size }, (_, index) => `${seed}/${first + index}`);
      yield { game, rules, arms, seeds, retuned, known: keys.map((key) => memory?.recall(key, first, size) ?? []) };
      first += size;
    }
  }
  let first = 0;
  for await (const batch of lab.map("runs", tasks(), signal)) {
    for (const [index, results] of batch.entries()) memory?.keep(keys[index] as string, first, results);
    first += batch[0]?.length ?? 0;
    yield batch;
  }
}

function tallyFor(game: string, { packs, profile }: Variant): RunTally {
  return new RunTally(
    packs.flatMap(({ products }) => products.filter((def) => def.game === game)),
    profile,
  );
}

/** Has a bot play whole runs through the controller. */
export async function simulateRuns(lab: Lab, request: RunsRequest, watch: Watch<Simulation> = {}): Promise<Simulation> {
  const { arm, against } = request;
  const bot = typeof arm.bot === "object" ? arm.bot.name : botOf(kitOf(lab.host, request.game), arm.bot)[0];
  const tally = tallyFor(request.game, arm);
  const otherTally = tallyFor(request.game, against ?? arm);
  const gaps = { winRate: noSums(), stage: noSums(), score: noSums() };
  let stopped: EarlyStop | undefined;
  const winRate = (): Estimate =>
    request.stopsEarly ? watchedChange(gaps.winRate, request.runs) : ratio(gaps.winRate);
  const report = (): Simulation => ({
    ...tally.report(),
    bot,
    ...(stopped && { stopped }),
    ...(against && {
      against: otherTally.report(),
      difference: { winRate: winRate(), stage: ratio(gaps.stage), score: ratio(gaps.score) },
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
    stopped = request.stopsEarly ? reasonToStop(gaps.winRate, request.runs) : undefined;
    if (stopped) break;
    // Wait for a second run, because one run gives infinite intervals, which become null in JSON.
    if (done > 1) watch.onProgress?.(done / request.runs, report);
  }
  return report();
}
