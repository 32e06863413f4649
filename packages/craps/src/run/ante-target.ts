import { mulDiv } from "@boxman/engine";
import { emit } from "../table/events.ts";
import { type CrapsSettings, type CrapsTable, type CrapsTurn, changeRun } from "../table/rules.ts";
import type { RunState } from "../table/state.ts";
import { effectsOfKind } from "./boss-effects.ts";
import { grown } from "./curve.ts";
import { scaled, termsOf } from "./terms.ts";

/** Returns an ante's target before any boss or command has scaled it. */
export function targetOf(settings: CrapsSettings, ante: number): number {
  return grown(settings, settings.run.initialTarget, settings.run.anteMultiplier, ante - 1);
}

/** Works out the ante's target, from the profile, the boss in force and any commands that have scaled it. */
export function currentTarget(table: CrapsTable): number {
  const { ante, targetPercent = 100 } = table.state.run as RunState;
  const scales = [...effectsOfKind(termsOf(table).effects, "target"), { percent: targetPercent }];
  return Math.max(1, scaled(targetOf(table.rules.settings, ante), scales));
}

/** Stores the current target, and announces it if it has changed. */
export function retarget(turn: CrapsTurn): void {
  const target = currentTarget(turn);
  if (target === turn.state.run?.target) return;
  changeRun(turn).target = target;
  emit(turn, { type: "TARGET_CHANGED", target });
}

export function scaleTarget(turn: CrapsTurn, percent: number): void {
  const run = changeRun(turn);
  run.targetPercent = Math.max(1, mulDiv(run.targetPercent ?? 100, percent, 100));
  retarget(turn);
}
