import {
  type Content,
  copyOf,
  readSettings,
  type SeatActionMaker,
  type Settings,
  seatAction,
  type Table,
  type Turn,
  type Writable,
} from "@boxman/engine";
import { RuleBook, type RuleSet } from "../bets/rule-book.ts";
import type { Dice } from "../dice/scripted-dice.ts";
import type { Layout } from "../round/layout.ts";
import { Round } from "../round/round.ts";
import type { Terms } from "../run/terms.ts";
import { CRAPS_KNOBS } from "./knobs.ts";
import type { CrapsPublicState, Phase, RunState, TableState } from "./state.ts";

export type CrapsSettings = Settings<typeof CRAPS_KNOBS>;

/**
 * This holds what craps computes from a profile. The rule books and terms are filled in when a table first needs them.
 */
export interface CrapsRules {
  readonly settings: CrapsSettings;
  readonly books: Partial<Record<RuleSet, RuleBook>>;
  /** The terms are cached by ante, and then by the boss's id. */
  readonly terms: Map<string | null, Terms>[];
}

export type CrapsTable = Table<CrapsPublicState, CrapsRules>;
export type CrapsTurn = Turn<TableState, CrapsRules>;

export const crapsAction: SeatActionMaker<CrapsTable, CrapsTurn> = seatAction;

const NO_DICE: Dice = {
  below() {
    throw new RangeError("Only a turn can roll the dice.");
  },
};

export function tabulate({ profile }: Content): CrapsRules {
  return { settings: readSettings(CRAPS_KNOBS, "craps", profile), books: {}, terms: [] };
}

export function bookOf({ state, rules }: CrapsTable): RuleBook {
  const ruleSet = state.ruleSet as RuleSet;
  rules.books[ruleSet] ??= new RuleBook(ruleSet, rules.settings);
  return rules.books[ruleSet];
}

/** Rebuilds the table's `Round` from its saved puck. Pass the layouts that the caller is going to change. */
export function roundOf(table: CrapsTable, layouts: readonly Layout[] = [], dice: Dice = NO_DICE): Round {
  return new Round(bookOf(table), dice, layouts, table.state.puck);
}

export function phaseOf(table: CrapsTable): Phase {
  const { finished, point } = roundOf(table);
  if (finished) return "ended";
  return point === null ? "come-out" : "point";
}

/** Replaces the turn's run with a copy, and returns that copy so that the caller can change it. */
export function changeRun({ state }: CrapsTurn): Writable<RunState> {
  state.run = copyOf(state.run as RunState);
  return state.run;
}
