import { Stream } from "@boxman/engine";
import { compareGroups, type StepComparison } from "../src/console/launches/group-comparison.ts";
import { GroupTally, type HostedTable } from "../src/console/launches/group-tally.ts";

export interface Trial {
  /** The share and the number of new players of each step, in order. */
  readonly steps: readonly (readonly [share: number, players: number])[];
  /** What the staged release adds to every player's chance of winning. */
  readonly effect: number;
  /** The comparison is looked at after every so many players. */
  readonly lookEvery: number;
  /** The part of the staged group that is lost before it opens a table. */
  readonly lost?: number;
}

export interface Alarm {
  /** How many players had come by the first look that showed it. */
  readonly players: number;
  readonly step: StepComparison;
}

const HOUR_MS = 3_600_000;
/** About as many as the built-in content has. The intervals of `standard` do not depend on the number of others. */
const SCOPES = { games: 2, others: 36 };
const PLAYED = ["standard", "standard", "standard", "hard"];

/** Runs a trial several times, on the same seeds at every call, and returns the alarm of each that raised one. */
export function alarmsIn(times: number, trial: Trial): Alarm[] {
  const stream = new Stream("rollout", JSON.stringify(trial));
  const random = (): number => stream.below(0x1_0000) / 0x1_0000;
  return Array.from({ length: times }, () => firstAlarm(trial, random) ?? []).flat();
}

/** Says whether an alarm is the right one for a release that makes runs easier. */
export function findsEasier({ step }: Alarm): boolean {
  return step.scopes.some(({ wins }) => (wins.difference?.low ?? 0) > 0);
}

/**
 * Simulates a rollout, and returns the first look at which any figure is clear or the split is off. Players differ in
 * skill, a few play a hundred runs, and those of each step are weaker than those of the step before. These are what
 * would fool a count of runs, or a count that pooled the steps.
 */
function firstAlarm({ steps, effect, lookEvery, lost = 0 }: Trial, random: () => number): Alarm | undefined {
  const tally = new GroupTally(Number.POSITIVE_INFINITY);
  let players = 0;
  for (const [index, [share, arrivals]] of steps.entries()) {
    for (let count = 0; count < arrivals; count++) {
      const staged = random() * 100 < share;
      const skill = 0.2 + random() * 0.6 - index * 0.08 + (staged ? effect : 0);
      const profile = PLAYED[Math.floor(random() * PLAYED.length)] as string;
      const table = (_: unknown, run: number): HostedTable => ({
        staged,
        share,
        openedAt: run * random() * 10 * HOUR_MS,
        game: "craps",
        profile,
        faulted: random() < 0.005,
        run: random() < 0.15 ? "abandoned" : random() < skill ? "won" : "lost",
      });
      const tables = Array.from({ length: Math.min(100, Math.ceil(random() ** -0.7)) }, table);
      if (!(staged && random() < lost)) tally.addPlayer(tables);
      if (++players % lookEvery !== 0) continue;
      const step = compareGroups(tally, SCOPES).find(isAlarming);
      if (step) return { players, step };
    }
  }
  return undefined;
}

function isAlarming({ split, faults, returns, scopes }: StepComparison): boolean {
  const figures = [faults, returns, ...scopes.flatMap(({ wins, abandonment }) => [wins, abandonment])];
  return split.off || figures.some(({ clear }) => clear);
}
