import {
  BoxmanError,
  didYouMean,
  hundredths,
  joinRows,
  knobProblem,
  type NumberKnob,
  type Profile,
  type ProfileKeys,
  profileKeys,
  profileProblems,
} from "@boxman/engine";
import { type Arm, type Simulation, simulateRuns } from "../runs/simulate-runs.ts";
import type { Estimate } from "../statistics/intervals.ts";
import { kitOf, type Variant } from "../variant.ts";
import type { Lab, Watch } from "../workers/lab.ts";

const MOST_STEPS = 12;
/** A knob with no given range may be multiplied or divided by up to this factor. */
const USUAL_REACH = 4;

export interface TuneRequest {
  readonly game: string;
  readonly rules?: string;
  readonly variant: Variant;
  readonly bot?: Arm["bot"];
  readonly seed: string;
  /** The target is a share from 0 to 1. */
  readonly winRate: number;
  /** These knobs may move. The default range is from a quarter of a knob's value to four times it. */
  readonly knobs: readonly { readonly key: string; readonly min?: number; readonly max?: number }[];
  /** Each profile is tried on this many runs, 1,000 by default. The confirmation plays twice as many. */
  readonly runs?: number;
  /** A win rate this close to the target counts as a hit. The default is 0.02. */
  readonly tolerance?: number;
}

export interface TuneReport {
  readonly target: number;
  /** Lists every profile that was tried, starting with the unchanged one. Stored jobs and `--json` use this name. */
  readonly trials: readonly { readonly changes: Profile; readonly wins: Estimate }[];
  /** The proposal is the profile that came nearest to the target. */
  readonly changes: Profile;
  /** This is the proposal's win rate on fresh seeds. It is null until they have been played. */
  readonly confirmed: Estimate | null;
  /** True if the confirmed win rate is within the tolerance of the target, or its interval contains the target. */
  readonly hit: boolean;
  /** After a miss, this says why and what to try next. */
  readonly advice: string | null;
}

interface TunableKnob {
  readonly key: string;
  readonly knob: NumberKnob;
  readonly value: number;
  readonly min: number;
  readonly max: number;
}

function snap({ unit }: NumberKnob, value: number): number {
  return unit === "times" ? hundredths(value) / 100 : Math.round(value);
}

function tunableKnob(
  keys: ProfileKeys,
  { game, variant }: TuneRequest,
  given: TuneRequest["knobs"][number],
): TunableKnob {
  const { key } = given;
  const known = keys.get(key);
  if (known?.game !== game)
    throw new BoxmanError("UNKNOWN_KEY", `${game} has no key "${key}".${didYouMean(key, keys.keys())}`);
  const { knob } = known;
  if (knob.unit === "flag" || knob.unit === "option")
    throw new BoxmanError("NOT_A_NUMBER", `${key} is not a number, so it cannot be tuned.`);
  const value = Number(variant.profile[key] ?? knob.default);
  const min = given.min ?? Math.max(knob.min, Math.min(value, 1), snap(knob, value / USUAL_REACH));
  const max = given.max ?? Math.min(knob.max, snap(knob, Math.max(1, value) * USUAL_REACH));
  const problem = knobProblem(knob, min) ?? knobProblem(knob, max) ?? (min > max ? "runs backwards" : undefined);
  if (problem) throw new BoxmanError("INVALID_RANGE", `The range of ${key} ${problem}.`);
  return { key, knob, value: Math.max(min, Math.min(max, value)), min, max };
}

function isNear({ value, low, high }: Estimate, target: number, tolerance: number): boolean {
  return Math.abs(value - target) <= tolerance || (low <= target && target <= high);
}

function adviceOn(attempts: TuneReport["trials"], nearest: Estimate, target: number, tolerance: number): string {
  if (Math.abs(nearest.value - target) <= tolerance)
    return "It was near on the seeds that chose it, by chance. Give it more runs.";
  return new Set(attempts.map(({ wins }) => wins.value > target)).size > 1
    ? "The win rate jumps over the target between two settings. Add a finer knob."
    : "These knobs do not reach the target in their ranges. Widen them, or add another.";
}

/**
 * Proposes a profile with a given win rate. It finds the direction in which each knob helps, and moves every knob the
 * same fraction of the way to that end of its range. It finds the fraction by bisection on one set of seeds, and
 * confirms the result on fresh seeds.
 */
export async function tune(lab: Lab, request: TuneRequest, watch: Watch<TuneReport> = {}): Promise<TuneReport> {
  const { game, rules, variant, bot, seed, winRate: target, runs = 1000, tolerance = 0.02 } = request;
  const games = [kitOf(lab.host, game).game];
  const keys = profileKeys(games, joinRows(variant.packs));
  const tunables = request.knobs.map((given) => tunableKnob(keys, request, given));
  if (tunables.length === 0) throw new BoxmanError("NOTHING_TO_TUNE", "Name at least one knob that may move.");
  const attempts: { changes: Profile; wins: Estimate }[] = [];
  const miss = ({ wins }: (typeof attempts)[number]): number => Math.abs(wins.value - target);
  const report = (confirmed: Estimate | null = null): TuneReport => {
    const [nearest] = attempts.toSorted((a, b) => miss(a) - miss(b));
    const hit = confirmed !== null && isNear(confirmed, target, tolerance);
    const advice = confirmed && nearest && !hit ? adviceOn(attempts, nearest.wins, target, tolerance) : null;
    return { target, trials: [...attempts], changes: nearest?.changes ?? {}, confirmed, hit, advice };
  };
  const few = Math.ceil(runs / 5);
  const budget = runs * (MOST_STEPS / 2 + 3) + few * 2 * tunables.length;
  let spent = 0;

  const armOf = (changes: Profile): Arm => {
    const profile = { ...variant.profile, ...changes };
    const own = Object.fromEntries(Object.entries(profile).filter(([key]) => keys.has(key)));
    const [problem] = profileProblems(games, keys, own);
    if (problem) throw new BoxmanError(problem.code, `Give a narrower range: ${problem.message}`);
    return { ...variant, profile, bot };
  };
  const play = async (count: number, seeds: string, changes: Profile, against?: Profile): Promise<Simulation> => {
    const cost = against ? 2 * count : count;
    const onProgress = (share: number): void =>
      watch.onProgress?.(Math.min(0.99, (spent + share * cost) / budget), report);
    const arms = { arm: armOf(changes), against: against && armOf(against) };
    const simulation = await simulateRuns(
      lab,
      { game, rules, runs: count, seed: seeds, ...arms },
      { signal: watch.signal, onProgress },
    );
    spent += cost;
    return simulation;
  };
  const changesAt = (ends: readonly number[], share: number): Profile =>
    Object.fromEntries(
      tunables
        .map(({ key, knob, value }, index) => ({
          key,
          knob,
          moved: snap(knob, value + ((ends[index] ?? value) - value) * share),
        }))
        .filter(({ key, knob, moved }) => moved !== (variant.profile[key] ?? knob.default))
        .map(({ key, moved }) => [key, moved]),
    );
  const attempt = async (changes: Profile): Promise<number> => {
    const known = attempts.find((each) => JSON.stringify(each.changes) === JSON.stringify(changes));
    const wins = known?.wins ?? (await play(runs, seed, changes)).wins;
    if (!known) attempts.push({ changes, wins });
    return wins.value - target;
  };

  let gap = await attempt(changesAt([], 0));
  const wanted = -Math.sign(gap);
  const ends: number[] = [];
  for (const { key, value, min, max } of Math.abs(gap) > tolerance / 2 ? tunables : []) {
    const { difference } = await play(few, seed, { [key]: max }, { [key]: min });
    // If both ends have the same win rate, the stage reached still shows which end is easier.
    const helps = Math.sign(difference?.winRate.value || (difference?.stage.value ?? 0));
    ends.push(helps === 0 ? value : helps === wanted ? max : min);
  }
  let [short, past] = [0, 1];
  for (let step = 0; step < MOST_STEPS && Math.abs(gap) > tolerance / 2; step++) {
    const share = (short + past) / 2;
    gap = await attempt(changesAt(ends, share));
    if (Math.sign(gap) === wanted) past = share;
    else short = share;
  }
  return report((await play(2 * runs, `${seed}/confirm`, report().changes)).wins);
}
