import { askLater, MAX_MONEY, react, reactUntil, release } from "@boxman/engine";
import { z } from "zod";
import type { CrapsReactionEvent } from "../chips/reactions.ts";
import { emit } from "../table/events.ts";
import { type CrapsTurn, changeRun, crapsAction } from "../table/rules.ts";
import { type RunEnding, type RunState, wealthOf } from "../table/state.ts";
import { bettorsWhoCount } from "../table/waiting.ts";
import { clearBlind } from "./blinds.ts";
import { ECONOMY } from "./economy.ts";
import { offerShooterChips } from "./picks.ts";
import { isOutOfShooters } from "./run-state.ts";

export function endRun(turn: CrapsTurn, ended: RunEnding): void {
  const run = changeRun(turn);
  run.ended = ended;
  run.won ||= ended === "won";
  for (const { id, choice, questions } of turn.state.seats) {
    // A product's question may have been paid for, so it is asked again if the table plays on.
    if (choice && questions && ended === "won") askLater(turn, id, choice, true);
    if (choice) turn.edit(id).choice = null;
  }
  emit(turn, { type: "RUN_ENDED", ended, score: run.score });
}

/** Uses up the first product that will stake its owner again. A copy of its hook cannot be used up, so it is not asked. */
function rescue(turn: CrapsTurn, { target }: RunState): boolean {
  const { hook, guard } = ECONOMY.rescue;
  for (const seat of bettorsWhoCount(turn)) {
    for (const { member, via } of turn.build(seat.id).effects(hook)) {
      const call = { hook, input: [0], guard: (output: unknown) => guard(output, 0), facts: { target } };
      const amount = via ? 0 : turn.call(seat.id, member.item, call);
      if (amount === 0) continue;
      release(turn, seat.id, member.item, "used");
      turn.post(seat.id, amount, "rescue", member.product.id);
      react(turn);
      return true;
    }
  }
  return false;
}

function offerToPlayOn(turn: CrapsTurn, player: string): void {
  const answer = (playOn: boolean): { type: string; player: string; playOn: boolean } => ({
    type: "AFTER_WIN",
    player,
    playOn,
  });
  turn.edit(player).choice = {
    prompt: "You have beaten the last ante. Cash out, or play on to clear more?",
    cancellable: false,
    options: [
      { id: "cash-out", label: "Cash out", action: answer(false) },
      { id: "play-on", label: "Play on", action: answer(true) },
    ],
  };
}

export const AFTER_WIN = crapsAction({
  fields: { playOn: z.boolean() },
  sender: "choice",
  apply(turn, { playOn }) {
    if (!playOn) return;
    changeRun(turn).ended = null;
    offerShooterChips(turn);
  },
});

/** Gives products, one at a time, the chance to save a run. Returns whether one of them has. */
function isSaved(turn: CrapsTurn, cause: "bust" | "sevenOuts", isSafe: () => boolean): boolean {
  const event: CrapsReactionEvent = { type: "aboutToLose", cause, target: (turn.state.run as RunState).target };
  return reactUntil(turn, bettorsWhoCount(turn), event, isSafe);
}

function richest({ state }: CrapsTurn): number {
  let most = 0;
  for (const { role, ledger } of state.seats) if (role === "bettor") most = Math.max(most, ledger.balance);
  return most;
}

function hasReachedTarget(turn: CrapsTurn): boolean {
  return richest(turn) >= (turn.state.run as RunState).target;
}

function isBust(turn: CrapsTurn): boolean {
  return bettorsWhoCount(turn).every((seat) => wealthOf(seat) === 0);
}

/** Judges a run after every action, in the order that the rules give: the ante, then bust, then the profile's limits. */
export function judgeRun(turn: CrapsTurn): void {
  const { state } = turn;
  const isSpared = (): boolean => hasReachedTarget(turn) || !isOutOfShooters(turn);
  // Products are asked before the ante is judged, because one may save the run by paying the rest of the target.
  if (isOutOfShooters(turn) && !isSpared()) isSaved(turn, "sevenOuts", isSpared);
  const run = state.run as RunState;
  const most = richest(turn);
  const cleared = most >= run.target;
  if (cleared) clearBlind(turn, run);
  if (most === MAX_MONEY) {
    endRun(turn, "won");
  } else if (cleared && run.ante === turn.rules.settings.run.lastAnte) {
    endRun(turn, "won");
    if (state.host) offerToPlayOn(turn, state.host);
  } else if (isBust(turn) && !rescue(turn, run) && !isSaved(turn, "bust", () => !isBust(turn))) {
    endRun(turn, "bust");
  } else if (isOutOfShooters(turn)) {
    endRun(turn, "out_of_shooters");
  }
}
