import { count, countOf, formatMoney, MAX_MONEY, money, type NumberKnob } from "@boxman/engine";

/** Counts the player's hands at this table so far. */
export interface Tally {
  readonly wins: number;
  readonly losses: number;
  readonly naturals: number;
  readonly doublesWon: number;
  readonly longHandsWon: number;
  /** `streak` counts the wins since the last loss, and `bestStreak` is the highest that it has been. */
  readonly streak: number;
  readonly bestStreak: number;
}

export const NO_TALLY: Tally = {
  wins: 0,
  losses: 0,
  naturals: 0,
  doublesWon: 0,
  longHandsWon: 0,
  streak: 0,
  bestStreak: 0,
};

/** A hand with at least this many cards counts as a long hand. */
export const LONG_HAND = 5;

type Measure = keyof Tally | "netAssets" | "rounds";

interface Goal {
  readonly name: string;
  readonly measure: Measure;
  readonly knobs: { readonly target: NumberKnob; readonly reward: NumberKnob };
  text(target: number): string;
}

function countingGoal(name: string, measure: Measure, target: number, reward: number, text: Goal["text"]): Goal {
  const knobs = {
    target: count(target, { min: 1, max: 1000, label: `${name}: target` }),
    reward: count(reward, { label: `${name}: reward as a side goal, in minimum bets (0 leaves it out)` }),
  };
  return { name, measure, knobs, text };
}

/** The profile makes one of these the goal that wins a run. Each of the others pays its reward once. */
export const GOALS = {
  fortune: {
    name: "Fortune",
    measure: "netAssets",
    knobs: {
      target: money(40_000, { min: 1, max: MAX_MONEY, label: "Fortune: net assets to reach" }),
      reward: count(0, { label: "Fortune: reward as a side goal, in minimum bets (0 leaves it out)" }),
    },
    text: (target) => `Hold ${formatMoney(target)} in net assets`,
  },
  streak: countingGoal("Hot Streak", "bestStreak", 4, 3, (target) => `Win ${countOf(target, "hand")} without a loss`),
  naturals: countingGoal("Born Lucky", "naturals", 3, 3, (target) => `Be paid for ${countOf(target, "natural")}`),
  doubles: countingGoal("Nerve", "doublesWon", 3, 3, (target) => `Win ${countOf(target, "doubled hand")}`),
  longHands: countingGoal(
    "Long Way Round",
    "longHandsWon",
    1,
    3,
    (target) => `Win ${target === 1 ? "a hand" : countOf(target, "hand")} of ${LONG_HAND} cards or more`,
  ),
  survival: countingGoal("Last Orders", "rounds", 30, 0, (target) => `Last ${countOf(target, "round")}`),
} satisfies Record<string, Goal>;

export type GoalId = keyof typeof GOALS;
export const GOAL_IDS = Object.keys(GOALS) as GoalId[];

export const GOAL_KNOBS = Object.fromEntries(GOAL_IDS.map((id) => [id, GOALS[id].knobs])) as Record<
  GoalId,
  Goal["knobs"]
>;
