import { count, countOf, formatMoney, MAX_MONEY, money, type NumberKnob } from "@boxman/engine";

/** What the player has done at this table so far, in hands. */
export interface Tally {
  readonly wins: number;
  readonly losses: number;
  readonly naturals: number;
  readonly doublesWon: number;
  readonly longHandsWon: number;
  /** Wins since the last loss, and the most that there have been. */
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

/** The cards that make a hand a long one. */
export const LONG_HAND = 5;

/** What a goal can be measured by. */
type Measure = keyof Tally | "netAssets" | "rounds";

interface Goal {
  readonly name: string;
  readonly measure: Measure;
  readonly knobs: { readonly target: NumberKnob; readonly reward: NumberKnob };
  text(target: number): string;
}

function feat(name: string, measure: Measure, target: number, reward: number, text: Goal["text"]): Goal {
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
  streak: feat("Hot Streak", "bestStreak", 4, 3, (target) => `Win ${countOf(target, "hand")} without a loss`),
  naturals: feat("Born Lucky", "naturals", 3, 3, (target) => `Be paid for ${countOf(target, "natural")}`),
  doubles: feat("Nerve", "doublesWon", 3, 3, (target) => `Win ${countOf(target, "doubled hand")}`),
  longHands: feat(
    "Long Way Round",
    "longHandsWon",
    1,
    3,
    (target) => `Win ${countOf(target, "hand")} of ${LONG_HAND} cards or more`,
  ),
  survival: feat("Last Orders", "rounds", 30, 0, (target) => `Last ${countOf(target, "round")}`),
} satisfies Record<string, Goal>;

export type GoalId = keyof typeof GOALS;
export const GOAL_IDS = Object.keys(GOALS) as GoalId[];

export const GOAL_KNOBS = Object.fromEntries(GOAL_IDS.map((id) => [id, GOALS[id].knobs])) as Record<
  GoalId,
  Goal["knobs"]
>;
