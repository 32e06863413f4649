import { hundredths, MAX_MONEY, mulDiv } from "@boxman/engine";
import { conditionsOf } from "../house/conditions.ts";
import { HIGHEST_BET } from "../knobs.ts";
import type { BlackjackTable, RunState, Stage } from "../state.ts";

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
  const { run } = table.state;
  return run ? (run.stage?.number ?? Math.ceil(roundOf(table) / table.rules.settings.run.stageRounds)) : 1;
}

/** Counts the stages that a run has got through. A win counts as all of them, so that winning sooner ranks higher. */
export function stagesCleared(table: BlackjackTable): number {
  const { rounds, stageRounds } = table.rules.settings.run;
  const stage = stageOf(table);
  const { run } = table.state;
  if (run?.ended !== "won") return stage - 1;
  return run.stage ? stage : Math.max(stage, Math.ceil(rounds / stageRounds));
}

/** Returns the stage that is being played. Call it only in a run whose stages have targets. */
export function currentStage({ state }: BlackjackTable): Stage {
  return (state.run as RunState).stage as Stage;
}

/** Says whether a run's stage has yet to finish its first round. */
export function isStageFresh({ state: { run, played }, rules }: BlackjackTable): boolean {
  return run?.stage ? played === run.stage.start : played % rules.settings.run.stageRounds === 0;
}

export function isLastStage({ state, rules }: BlackjackTable): boolean {
  return state.run?.stage?.number === rules.settings.run.stages;
}

/** Counts the rounds in which the stage's target can still be reached, including the current or coming one. */
export function roundsLeft({ state: { run, played } }: BlackjackTable): number {
  return run?.stage ? Math.max(0, run.stage.start + run.stage.rounds - played) : 0;
}

/** Returns what an amount of the first stage has grown to by another, in hundredths. */
function grown({ rules }: BlackjackTable, amount: number, stage: number): number {
  const { growth, ramp } = rules.settings.run;
  let exact = mulDiv(amount, 100, 1);
  for (let risen = 0; risen < stage - 1; risen++) exact = mulDiv(exact, hundredths(growth) + ramp * risen, 100);
  return exact;
}

/** Returns what an amount of the first stage has grown to by another, rounded to two significant digits. */
export function paced(table: BlackjackTable, amount: number, stage: number): number {
  const exact = grown(table, amount, stage);
  if (exact === MAX_MONEY) return MAX_MONEY;
  let unit = 100;
  while (exact >= 100 * unit) unit *= 10;
  return Math.max(amount, stage === 1 ? 0 : (Math.round(exact / unit) * unit) / 100);
}

/** Returns a stage of a run with targets as it begins, before any product or house rule changes it. */
export function newStage(table: BlackjackTable, number: number): Stage {
  const { target, stageRounds } = table.rules.settings.run;
  return { number, start: table.state.played, rounds: stageRounds, target: paced(table, target, number) };
}

/** Returns a stage's minimum bet before any house rule. In a run without targets it is rounded down to a multiple of 5. */
export function stageMinimum(table: BlackjackTable, stage: number): number {
  const { settings } = table.rules;
  if (!table.state.run) return settings.table.minimum;
  const { minimum: first, target } = settings.run;
  const minimum = target > 0 ? paced(table, first, stage) : mulDiv(grown(table, first, stage), 1, 500) * 5;
  return Math.min(HIGHEST_BET, Math.max(first, minimum));
}

export function limitsOf(table: BlackjackTable): Limits {
  const { settings } = table.rules;
  const base = stageMinimum(table, stageOf(table));
  const maximum = table.state.run ? Math.min(HIGHEST_BET, base * settings.run.spread) : settings.table.maximum;
  return { minimum: Math.min(maximum, mulDiv(base, 100 + conditionsOf(table).minimumRaise, 100)), maximum };
}
