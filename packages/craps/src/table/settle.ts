import { findSeat } from "@boxman/engine";
import { judgeRun } from "../run/endings.ts";
import { refit } from "../run/refit.ts";
import type { CrapsTurn } from "./rules.ts";

function markPresent(turn: CrapsTurn): void {
  const seat = findSeat(turn.state, turn.player);
  if (!seat || (seat.active && seat.missed === 0)) return;
  const present = turn.edit(seat.id);
  present.active = true;
  present.missed = 0;
}

/** What follows every action. */
export function settle(turn: CrapsTurn): void {
  const { run } = turn.state;
  markPresent(turn);
  if (run && !run.ended) judgeRun(turn, run);
  refit(turn);
}
