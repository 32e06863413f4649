import { type Estimate, sequentialDifference, sequentialMean, shareSums } from "@boxman/lab";
import { DEFAULT_PROFILE } from "../../releases/release.ts";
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

/** Says how many games can be played, and how many other ways there are to play them than the default profile. */
export interface Scopes {
  readonly games: number;
  readonly others: number;
}

/**
 * Compares the groups at each step, in order. The chance of a false alarm is divided between the steps (a half, a sixth,
 * a twelfth and so on). Half of a step's part goes to the figures of all tables and of the default profile, which has
 * the most players, so adding modes does not widen those intervals. The other profiles and the modes share the rest.
 */
export function compareGroups({ steps }: GroupTally, { games, others }: Scopes): StepComparison[] {
  return [...steps]
    .toSorted(([a], [b]) => a - b)
    .map(([share, step], index) => {
      const half = FALSE_ALARMS / ((index + 1) * (index + 2)) / 2;
      return compareStep(share, step, half / (3 + 2 * games), half / (2 * Math.max(1, others)));
    });
}

function compareStep(share: number, step: StepTally, mainRisk: number, otherRisk: number): StepComparison {
  const { newcomers, faults, returns, scopes } = step;
  const { low, high } = sequentialMean(shareSums(newcomers.hits, newcomers.players), SHARE, mainRisk);
  return {
    share,
    split: { ...newcomers, off: share / 100 < low || share / 100 > high },
    faults: compare(faults, mainRisk),
    returns: compare(returns, mainRisk),
    scopes: [...scopes].map(([scope, { wins, abandonment }]) => {
      const [game = "", profile = ""] = scope.split(" ");
      const risk = profile === DEFAULT_PROFILE ? mainRisk : otherRisk;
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
