import { findSeat } from "@boxman/engine";
import { judgeRun } from "../run/endings.ts";
import { storeQuotes } from "../run/quotes.ts";
import { noteContributor } from "../run/ranking.ts";
import type { CrapsTurn } from "./rules.ts";

function markPresent(turn: CrapsTurn): void {
  const seat = findSeat(turn.state, turn.player);
  if (!seat || (seat.active && seat.missed === 0 && !seat.away)) return;
  Object.assign(turn.edit(seat.id), { active: true, missed: 0, away: false });
}

export function afterAction(turn: CrapsTurn): void {
  const { run } = turn.state;
  markPresent(turn);
  if (run && !run.ended) judgeRun(turn, run);
  noteContributor(turn);
  storeQuotes(turn);
}
