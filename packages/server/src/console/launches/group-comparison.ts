import { type Estimate, sequentialDifference, sequentialMean, shareSums } from "@boxman/lab";
import type { Count, Counts, GroupTally, StepTally } from "./group-tally.ts";

export interface Figure extends Counts {
  /** The staged group's share of hits minus the live group's. It is null until both groups have a player. */
  readonly difference: Estimate | null;
  /** Whether the interval leaves out zero. */
  readonly clear: boolean;
}

export interface StepComparison {
  readonly share: number;
  readonly split: Count & { readonly off: boolean };
  readonly faults: Figure;
  readonly returns: Figure;
  readonly scopes: readonly {
    readonly game: string;
    readonly profile: string;
    readonly wins: Figure;
    readonly abandonment: Figure;
  }[];
}

/** The chance that a rollout which changes nothing ever shows any clear figure, or warns of its split. */
const FALSE_ALARMS = 0.05;
const SHARE = [0, 1] as const;

/**
 * Compares the groups at each step, in order. `scopes` is how many games and profiles can be played. The chance of a
 * false alarm is divided between the steps (a half, a sixth, a twelfth and so on), and then between a step's figures.
 */
export function compareGroups({ steps }: GroupTally, scopes: number): StepComparison[] {
  const figures = 3 + 2 * scopes;
  return [...steps]
    .toSorted(([a], [b]) => a - b)
    .map(([share, step], index) => compareStep(share, step, FALSE_ALARMS / ((index + 1) * (index + 2)) / figures));
}

function compareStep(share: number, { newcomers, faults, returns, scopes }: StepTally, risk: number): StepComparison {
  const { low, high } = sequentialMean(shareSums(newcomers.hits, newcomers.players), SHARE, risk);
  return {
    share,
    split: { ...newcomers, off: share / 100 < low || share / 100 > high },
    faults: compare(faults, risk),
    returns: compare(returns, risk),
    scopes: [...scopes].map(([scope, { wins, abandonment }]) => {
      const [game = "", profile = ""] = scope.split(" ");
      return { game, profile, wins: compare(wins, risk), abandonment: compare(abandonment, risk) };
    }),
  };
}

function compare({ live, staged }: Counts, risk: number): Figure {
  if (live.players === 0 || staged.players === 0) return { live, staged, difference: null, clear: false };
  const [one, other] = [shareSums(staged.hits, staged.players), shareSums(live.hits, live.players)];
  const difference = sequentialDifference(one, other, SHARE, risk);
  return { live, staged, difference, clear: difference.low > 0 || difference.high < 0 };
}
