import { hundredths, mulDiv } from "@boxman/engine";
import { conditionsOf } from "../house/conditions.ts";
import { HIGHEST_BET } from "../knobs.ts";
import type { BlackjackTable } from "../state.ts";

export interface Limits {
  readonly minimum: number;
  readonly maximum: number;
}

/**
 * Returns the number of the current or coming round, counted from 1. Once a run has ended, it returns the last round.
 */
export function roundOf({ state }: BlackjackTable): number {
  return state.run?.ended ? Math.max(1, state.played) : state.played + 1;
}

/** Returns the stage, counted from 1. Free play is always in stage 1. */
export function stageOf(table: BlackjackTable): number {
  return table.state.run ? Math.ceil(roundOf(table) / table.rules.settings.run.stageRounds) : 1;
}

/** Counts the stages that a run has got through. A win counts as all of them, so that winning sooner ranks higher. */
export function stagesCleared(table: BlackjackTable): number {
  const { rounds, stageRounds } = table.rules.settings.run;
  const stage = stageOf(table);
  return table.state.run?.ended === "won" ? Math.max(stage, Math.ceil(rounds / stageRounds)) : stage - 1;
}

/** Returns a stage's minimum bet before any house rule, rounded down to a multiple of 5. */
export function stageMinimum({ state, rules: { settings } }: BlackjackTable, stage: number): number {
  if (!state.run) return settings.table.minimum;
  const { minimum: first, growth } = settings.run;
  let exact = first * 100;
  for (let risen = 1; risen < stage; risen++) exact = mulDiv(exact, hundredths(growth), 100);
  return Math.min(HIGHEST_BET, Math.max(first, mulDiv(exact, 1, 500) * 5));
}

export function limitsOf(table: BlackjackTable): Limits {
  const { settings } = table.rules;
  const base = stageMinimum(table, stageOf(table));
  const maximum = table.state.run ? Math.min(HIGHEST_BET, base * settings.run.spread) : settings.table.maximum;
  return { minimum: Math.min(maximum, mulDiv(base, 100 + conditionsOf(table).minimumRaise, 100)), maximum };
}
