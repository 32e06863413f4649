import { MAX_MONEY, mulDiv, type Refusal, refusal } from "@boxman/engine";
import { type CrapsSettings, type CrapsTable, type CrapsTurn, phaseOf } from "../table/rules.ts";
import type { Phase, RunState } from "../table/state.ts";

export const NO_RUN = refusal("NO_RUN", "That can be done only in a run.");
const RUN_OVER = refusal("RUN_OVER", "The run is over.");

const DURING: Readonly<Record<Phase, string>> = {
  "come-out": "on the come-out",
  point: "while there is a point",
  ended: "between rounds",
};

export function runOver({ state }: CrapsTable): Refusal | undefined {
  return state.run?.ended ? RUN_OVER : undefined;
}

/** `subject` begins the sentence: "Lucky Penny can be used". */
export function wrongPhase(table: CrapsTable, phases: readonly string[], subject: string): Refusal | undefined {
  if (phases.length === 0 || phases.includes(phaseOf(table))) return undefined;
  return refusal("WRONG_PHASE", `${subject} only ${phases.map((phase) => DURING[phase as Phase]).join(" or ")}.`);
}

/** Returns the seven-outs that would end the run in this ante, or null if none would. */
export function sevenOutsLeft(run: RunState): number | null {
  if (run.sevenOutsAllowed === null) return null;
  const left = run.sevenOutsAllowed + run.extraSevenOuts - run.sevenOuts;
  // Only a seven-out ends a run, so losing a product that allowed more leaves one to play.
  return Math.max(run.ended === "out_of_shooters" ? 0 : 1, left);
}

/** Says whether this action threw the last seven-out. Losing a product that allowed more does not end a run. */
export function isOutOfShooters({ state, before }: CrapsTurn): boolean {
  const run = state.run as RunState;
  if (run.sevenOutsAllowed === null || run.sevenOuts === 0 || run.sevenOuts === before.run?.sevenOuts) return false;
  return run.sevenOuts >= run.sevenOutsAllowed + run.extraSevenOuts;
}

/** Returns what each seven-out that is left adds to the ante's reward. */
export function spareReward({ run }: CrapsSettings, { target }: RunState): number {
  return mulDiv(target, run.spareReward, 100);
}

/** Returns what clearing the ante now would pay each bettor, before their products change it. */
export function rewardOf(settings: CrapsSettings, run: RunState, spare = sevenOutsLeft(run) ?? 0): number {
  const { reward, rewardShare } = settings.run;
  const early = spare * spareReward(settings, run);
  return Math.min(MAX_MONEY, reward + mulDiv(run.target, rewardShare, 100) + early);
}

/** Lists the different bosses that have been in force, however they came. */
export function bossesMet({ bossesSeen, bossesSummoned }: RunState): readonly string[] {
  return bossesSummoned ? [...new Set([...bossesSeen, ...bossesSummoned])] : bossesSeen;
}
