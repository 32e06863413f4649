import { findSeat, sameJson } from "@boxman/engine";
import {
  type Encounter,
  openRun,
  PLAYER,
  playStage,
  type RunSegment,
  type RunSetup,
  type StageStart,
} from "./play-stage.ts";
import type { StagePlay } from "./stage-tally.ts";

export interface RunResult {
  readonly won: boolean;
  readonly ended: string;
  readonly stage: number;
  readonly plays: number;
  readonly score: number;
  readonly bankroll: number;
  readonly offered: readonly string[];
  /** Lists each product that was bought or picked, with the stage at which that first happened. */
  readonly picked: readonly (readonly [id: string, stage: number])[];
  readonly granted: readonly string[];
  /** The bot imagined gaining these products, so their knobs may have swayed it. */
  readonly imagined: readonly string[];
  readonly fired: readonly string[];
  readonly benched: readonly string[];
  readonly stages: readonly StagePlay[];
}

/**
 * A run that was already played on the same seed, under a profile that differs only in the knobs of the `retuned`
 * products.
 */
export interface ReferenceRun {
  readonly segments: readonly RunSegment[];
  readonly retuned: readonly string[];
}

/**
 * Returns the reference run's segment at `index` if this run must play it the same way. That is so when both runs begin
 * it in the same state, and no retuned product has been gained so far or is on offer in this stage.
 */
function reusableSegment(
  { segments, retuned }: ReferenceRun,
  index: number,
  start: StageStart,
): RunSegment | undefined {
  const affectsStage = ({ product, how, stage }: Encounter): boolean =>
    ((how !== "offered" && how !== "imagined") || stage === start.stage) && retuned.includes(product);
  if (segments.slice(0, index + 1).some(({ met }) => met.some(affectsStage))) return undefined;
  return sameJson(segments[index - 1]?.end, start) ? segments[index] : undefined;
}

/** Plays a run to its end. Stages that must go as they did in the reference run are copied from it. */
export function playRun(setup: RunSetup, reference?: ReferenceRun): RunSegment[] {
  let segment = openRun(setup);
  const segments = [segment];
  while (!segment.end.over) {
    segment = (reference && reusableSegment(reference, segments.length, segment.end)) ?? playStage(setup, segment.end);
    segments.push(segment);
  }
  return segments;
}

export function resultOf({ controller }: RunSetup, segments: readonly RunSegment[]): RunResult {
  const firsts = {
    offered: new Map<string, number>(),
    picked: new Map<string, number>(),
    granted: new Map<string, number>(),
    imagined: new Map<string, number>(),
  };
  for (const { met } of segments) {
    for (const { product, how, stage } of met) if (!firsts[how].has(product)) firsts[how].set(product, stage);
  }
  const { state } = (segments.at(-1) as RunSegment).end;
  const { won = false, ended = null, stage = 0, plays = 0, score = 0 } = controller.status(state).run ?? {};
  return {
    won,
    ended: won ? "won" : (ended ?? "unfinished"),
    stage,
    plays,
    score,
    bankroll: findSeat(state, PLAYER)?.ledger.balance ?? 0,
    offered: [...firsts.offered.keys()],
    picked: [...firsts.picked],
    granted: [...firsts.granted.keys()],
    imagined: [...firsts.imagined.keys()],
    fired: [...new Set(segments.flatMap(({ fired }) => fired))],
    benched: state.benched,
    stages: segments.slice(1).map(({ play }) => play),
  };
}
