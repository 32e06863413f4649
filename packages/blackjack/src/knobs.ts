import {
  chance,
  count,
  FEAT_KNOBS,
  flag,
  money,
  option,
  type Profile,
  type ProfileProblem,
  percent,
  readSettings,
  type Settings,
  SHOP_KNOBS,
  times,
} from "@boxman/engine";
import { PLAY_KNOBS } from "./round/terms.ts";
import { GOAL_IDS, GOAL_KNOBS } from "./run/goals.ts";

/** This is low enough that the stakes of four fully doubled hands stay under `MAX_MONEY`. */
export const HIGHEST_BET = 1_000_000_000_000;

export const BLACKJACK_KNOBS = {
  shoe: {
    decks: count(8, { min: 1, max: 8, label: "Decks in the shoe" }),
    reserve: count(78, { min: 15, max: 416, label: "Cards behind the cut card" }),
  },
  play: PLAY_KNOBS,
  table: {
    minimum: money(10, { min: 1, label: "Minimum bet in free play" }),
    maximum: money(1000, { min: 1, max: HIGHEST_BET, label: "Maximum bet in free play" }),
    buyIn: money(1000, { min: 1, max: HIGHEST_BET, label: "Bankroll in free play" }),
    misterGreen: money(1000, { label: "What Mister Green gives a player with nothing (0 sends him home)" }),
    slots: count(5, { max: 12, label: "Slots for permanents" }),
    items: count(3, { max: 12, label: "Slots for consumables" }),
  },
  run: {
    bankroll: money(1000, { min: 1, max: HIGHEST_BET, label: "Starting bankroll" }),
    rounds: count(40, { max: 1000, label: "Rounds in a run (0 for no last round), unless stages have targets" }),
    target: money(0, { max: HIGHEST_BET, label: "Net assets that clear the first stage (0 for no stage targets)" }),
    stages: count(8, { max: 100, label: "Stages to clear, if they have targets (0 for no last stage)" }),
    clearPay: percent(0, { label: "Pay for clearing a stage, as a share of its target" }),
    earlyPay: percent(0, {
      max: 100,
      label: "Pay for each round that a cleared stage has left, as a share of its target",
    }),
    decks: count(0, { max: 8, label: "Decks in a run's shoe (0 for as many as in free play)" }),
    reserve: count(0, { max: 416, label: "Cards behind the cut card in a run (0 for as many as in free play)" }),
    stageRounds: count(5, { min: 1, label: "Rounds in a stage" }),
    minimum: money(25, { min: 1, label: "Minimum bet in the first stage" }),
    growth: times(1.5, { min: 1, max: 10, label: "Growth of the minimum bet, and of any target, each stage" }),
    ramp: percent(0, { label: "Rise in that growth each stage, in hundredths" }),
    spread: count(4, { min: 1, max: 1000, label: "Maximum bet, in minimum bets" }),
    cores: count(3, { max: 8, label: "Cores to choose from" }),
    declineCash: money(300, { label: "Cash for taking no core" }),
    goal: option("fortune", GOAL_IDS, "The goal that wins the run"),
    earlyExit: flag(true, "The player may leave as a winner as soon as the goal is met"),
  },
  goals: GOAL_KNOBS,
  feats: FEAT_KNOBS,
  shop: {
    ...SHOP_KNOBS,
    slots: count(4, { max: 8, label: "Products on the shelf" }),
    items: count(0, {
      max: 8,
      label: "Offers on a second shelf, which leaves the first to permanents (0 for one shelf)",
    }),
    perStage: flag(false, "The shop and the bank are stocked once a stage, and the shop closes at its first deal"),
    keepsPace: flag(false, "Prices grow each stage as the minimum bet does"),
    inflation: percent(40, { label: "Rise in prices each stage, as a share of the base price" }),
    reroll: money(20, { min: 1, label: "Price of the first reroll, and the rise for each one after" }),
    freeRerolls: count(0, { max: 8, label: "Free rerolls each round" }),
  },
  bank: {
    slots: count(2, { max: 8, label: "Financial products on offer" }),
    positions: count(3, { max: 8, label: "Positions that may be open at once" }),
    investLimit: count(20, { min: 1, max: 1000, label: "Largest investment, in minimum bets" }),
    credit: count(16, { min: 1, max: 1000, label: "Most that may be on loan, in minimum bets" }),
    withdrawal: percent(80, { max: 100, label: "Share of an investment that early withdrawal returns" }),
  },
  director: {
    firstRound: count(4, { min: 1, max: 1000, label: "First round that may have a house rule" }),
    perStage: count(0, {
      max: 4,
      label: "Rules that are dealt as a stage starts, to last through it (0 deals by the round)",
    }),
    odds: chance(60, { label: "Chance of a new rule in a round or stage that has room for one" }),
    lasts: count(4, { min: 1, label: "Rounds that a rule lasts at least" }),
    budget: count(1, { label: "Budget for the rules in force in the first stage" }),
    growth: percent(60, { label: "Growth of the budget each stage, in hundredths of a point" }),
  },
};

export type BlackjackSettings = Settings<typeof BLACKJACK_KNOBS>;

export function blackjackSettings(profile: Profile): BlackjackSettings {
  return readSettings(BLACKJACK_KNOBS, "blackjack", profile);
}

export function profileConflicts(profile: Profile): ProfileProblem[] {
  const { table, run, goals } = blackjackSettings(profile);
  const conflicts: [key: string, holds: boolean, rule: string][] = [
    ["table.maximum", table.maximum >= table.minimum, "must be at least the minimum bet"],
    [
      "goals.survival.target",
      run.goal !== "survival" || run.rounds === 0 || goals.survival.target <= run.rounds,
      "must be within the run's rounds while it is the run's goal",
    ],
  ];
  return conflicts
    .filter(([, holds]) => !holds)
    .map(([key, , rule]) => ({
      code: "CONFLICTING_VALUES",
      key: `blackjack.${key}`,
      message: `blackjack.${key} ${rule}.`,
    }));
}
