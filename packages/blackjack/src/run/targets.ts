import { mulDiv, react } from "@boxman/engine";
import { emit } from "../events.ts";
import { raiseAt } from "../products/reactions.ts";
import type { BlackjackTable, BlackjackTurn, Stage } from "../state.ts";
import { netAssets } from "./assets.ts";
import { currentStage, isLastStage, newStage, roundsLeft } from "./stages.ts";

/** Clearing a stage pays `reward`, and `perRound` more for each of its rounds that is left. */
export interface StagePay {
  readonly reward: number;
  readonly perRound: number;
}

/** The last stage pays nothing, because the run ends with it. */
export function stagePay(table: BlackjackTable, { target }: Stage): StagePay {
  const { clearPay, earlyPay } = table.rules.settings.run;
  const shareOf = (percent: number): number => (isLastStage(table) ? 0 : mulDiv(target, percent, 100));
  return { reward: shareOf(clearPay), perRound: shareOf(earlyPay) };
}

export function targetMet({ state }: BlackjackTable): boolean {
  return netAssets(state) >= (state.run?.stage?.target ?? Number.POSITIVE_INFINITY);
}

/** Changes the stage that is being played. In a run without targets, and in free play, it does nothing. */
export function changeStage({ state }: BlackjackTurn, change: (stage: Stage) => Partial<Stage>): void {
  const { run } = state;
  if (run?.stage) state.run = { ...run, stage: { ...run.stage, ...change(run.stage) } };
}

/** Pays for a stage whose target is met and, unless it is the last, moves on to the next. Says whether it moved on. */
export function clearStage(turn: BlackjackTurn, player: string): boolean {
  const stage = currentStage(turn);
  const { reward, perRound } = stagePay(turn, stage);
  const left = roundsLeft(turn);
  const paid = turn.post(player, reward + mulDiv(perRound, left, 1), "stage");
  emit(turn, { type: "STAGE_CLEARED", stage: stage.number, spare: left, reward: paid });
  if (isLastStage(turn)) return false;
  raiseAt(turn, player, { type: "stageClear", stage: stage.number, roundsLeft: left });
  react(turn);
  changeStage(turn, () => newStage(turn, stage.number + 1));
  return true;
}
