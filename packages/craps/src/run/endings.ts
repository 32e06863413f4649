import { MAX_MONEY, release } from "@boxman/engine";
import { z } from "zod";
import { emit } from "../table/events.ts";
import { type CrapsTurn, changeRun, crapsAction } from "../table/rules.ts";
import { type RunEnding, type RunState, wealthOf } from "../table/state.ts";
import { bettorsWhoCount } from "../table/waiting.ts";
import { clearBlind } from "./blinds.ts";
import { ECONOMY } from "./economy.ts";
import { offerShooterChips } from "./picks.ts";

export function endRun(turn: CrapsTurn, ended: RunEnding): void {
  const run = changeRun(turn);
  run.ended = ended;
  run.won ||= ended === "won";
  for (const { id, choice } of turn.state.seats) if (choice) turn.edit(id).choice = null;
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
    prompt: "You have beaten the last ante. Cash out, or play on for a higher score?",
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

/** Judges a run after every action, in the order that the rules give: the blind, then bust, then the profile's limits. */
export function judgeRun(turn: CrapsTurn, run: RunState): void {
  const { state } = turn;
  let richest = 0;
  for (const { role, ledger } of state.seats) if (role === "bettor") richest = Math.max(richest, ledger.balance);
  const cleared = richest >= run.target;
  if (cleared) clearBlind(turn, run);
  if (richest === MAX_MONEY) {
    endRun(turn, "won");
  } else if (cleared && run.ante === turn.rules.settings.run.lastAnte) {
    endRun(turn, "won");
    if (state.host) offerToPlayOn(turn, state.host);
  } else if (bettorsWhoCount(turn).every((seat) => wealthOf(seat) === 0) && !rescue(turn, run)) {
    endRun(turn, "bust");
  } else if (!cleared && isOutOfShooters(run, turn.before.run)) {
    endRun(turn, "out_of_shooters");
  }
}

function isOutOfShooters(run: RunState, before: RunState | null): boolean {
  if (run.sevenOutsAllowed === null || run.sevenOuts === before?.sevenOuts) return false;
  return run.sevenOuts >= run.sevenOutsAllowed + run.extraSevenOuts;
}
