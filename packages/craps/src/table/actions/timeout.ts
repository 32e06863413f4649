import { refusal, type ServerAction, seatsOf, settleChoice } from "@boxman/engine";
import type { CrapsTable, CrapsTurn } from "../rules.ts";
import { throwDice } from "../throw-dice.ts";
import { type Stall, stallOf, throwsWhenReady } from "../waiting.ts";
import { startRound } from "./rolling.ts";
import { stepAway } from "./seats.ts";

/** Moves a stalled table on, and marks a bettor as away if they have held it up too often. */
export const TIMEOUT: ServerAction<CrapsTable, CrapsTurn> = {
  sender: "server",
  refuse: (table) => (stallOf(table) ? undefined : refusal("NOT_WAITING", "Nobody is holding up the table.")),
  apply(turn) {
    const { state } = turn;
    const { on, players } = stallOf(turn) as Stall;
    for (const player of players) turn.edit(player).missed++;
    if (on === "choice") {
      for (const { id } of players.flatMap((player) => seatsOf(state, player))) settleChoice(turn, id);
    } else if (on === "shop") {
      startRound(turn);
    } else if (on === "bets" && state.shooter && !throwsWhenReady(state)) {
      for (const player of players) turn.edit(player).ready = true;
    } else if (on !== "return") {
      throwDice(turn);
    }
    for (const player of players)
      if (turn.seat(player).missed >= turn.rules.settings.pace.absences) stepAway(turn, player);
  },
};
