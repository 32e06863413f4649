import { MAX_MONEY, react, reactUntil } from "@boxman/engine";
import { emit } from "../events.ts";
import { updateHouseRules } from "../house/direct.ts";
import { type BlackjackReactionEvent, raiseAt } from "../products/reactions.ts";
import type { BlackjackTable, BlackjackTurn, RunEnding, RunState } from "../state.ts";
import { goalMet, netAssets, positionTotals } from "./assets.ts";
import { GOAL_IDS, type GoalId } from "./goals.ts";
import { stockShop } from "./shop.ts";
import { isStageFresh, roundsLeft, stageMinimum, stageOf } from "./stages.ts";
import { clearStage, targetMet } from "./targets.ts";

function runOf(turn: BlackjackTurn): RunState {
  return turn.state.run as RunState;
}

/** Returns the goals that pay a reward, other than the goal that wins the run. */
export function sideGoals({ rules: { settings } }: BlackjackTable): GoalId[] {
  return GOAL_IDS.filter((id) => id !== settings.run.goal && settings.goals[id].reward > 0);
}

export function sideReward(table: BlackjackTable, id: GoalId): number {
  return table.rules.settings.goals[id].reward * stageMinimum(table, stageOf(table));
}

export function endRun(turn: BlackjackTurn, ending: RunEnding): void {
  const worth = netAssets(turn.state);
  turn.state.run = { ...runOf(turn), ended: ending, finalAssets: worth };
  turn.state.quotes = { ...turn.state.quotes, actions: [] };
  turn.state.shop = { ...turn.state.shop, offers: [], bank: [] };
  emit(turn, { type: "RUN_ENDED", ending, netAssets: worth });
}

/** Prepares the coming round of a run. It updates the house rules and then stocks the shop, if that is due. */
export function openRound(turn: BlackjackTurn, player: string): void {
  const isFresh = isStageFresh(turn);
  if (isFresh) {
    const stage = stageOf(turn);
    emit(turn, { type: "STAGE_STARTED", stage, minimum: stageMinimum(turn, stage) });
    raiseAt(turn, player, { type: "stageStart", stage });
  }
  updateHouseRules(turn);
  if (isFresh || !turn.rules.settings.shop.perStage) {
    stockShop(turn, player);
    raiseAt(turn, player, { type: "shopOpen" });
  }
  react(turn);
}

/** Says whether a run is safe, after giving the player's products, one at a time, the chance to save it. */
function survives(turn: BlackjackTurn, player: string, cause: "bust" | "short", isSafe: () => boolean): boolean {
  const event: BlackjackReactionEvent = { type: "aboutToLose", cause };
  return isSafe() || reactUntil(turn, [turn.seat(player)], event, isSafe);
}

/** Ends the run if the player has neither cash nor investments, and no product saves them. */
export function endIfBust(turn: BlackjackTurn, player: string): void {
  const hasMoney = (): boolean => turn.seat(player).ledger.balance + positionTotals(turn.seat(player)).invested > 0;
  if (!survives(turn, player, "bust", hasMoney)) endRun(turn, "bust");
}

/** Clears a stage whose target is met, and ends the run if that was the last stage or if the stage's rounds have run out. */
function checkTarget(turn: BlackjackTurn, player: string): void {
  if (!survives(turn, player, "short", () => targetMet(turn) || roundsLeft(turn) > 0)) endRun(turn, "short");
  else if (targetMet(turn) && !clearStage(turn, player)) endRun(turn, "won");
  else openRound(turn, player);
}

/** Pays the side goals after a round, and then ends the run or opens the next round. */
export function advanceRun(turn: BlackjackTurn, player: string): void {
  const { rounds, goal } = turn.rules.settings.run;
  const { reached } = runOf(turn);
  const met = sideGoals(turn).filter((id) => !reached.includes(id) && goalMet(turn, id));
  for (const id of met) {
    const reward = turn.post(player, sideReward(turn, id), "goal", id);
    emit(turn, { type: "GOAL_REACHED", goal: id, reward });
  }
  if (met.length > 0) turn.state.run = { ...runOf(turn), reached: [...reached, ...met] };
  if (turn.seat(player).ledger.balance === MAX_MONEY) endRun(turn, "won");
  else endIfBust(turn, player);
  if (runOf(turn).ended) return;
  if (runOf(turn).stage) checkTarget(turn, player);
  else if (turn.state.played !== rounds) openRound(turn, player);
  else endRun(turn, survives(turn, player, "short", () => goalMet(turn, goal)) ? "won" : "short");
}
