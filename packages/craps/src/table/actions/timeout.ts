import { refusal, seatsOf, settleChoice } from "@boxman/engine";
import { z } from "zod";
import { type Stall, stallOf, startRound } from "../pace.ts";
import { houseAction } from "../rules.ts";
import { shooterOf } from "../state.ts";
import { throwDice } from "../throw-dice.ts";
import { leave } from "./seats.ts";

/** Moves a stalled table on, and unseats a bettor who has held it up too often. */
export const TIMEOUT = houseAction(z.object({ type: z.literal("TIMEOUT") }), {
  refuse: (table) => (stallOf(table) ? undefined : refusal("NOT_WAITING", "Nobody is holding up the table.")),
  apply(turn) {
    const { state } = turn;
    const { on, players } = stallOf(turn) as Stall;
    for (const player of players) turn.edit(player).missed++;
    if (on === "choice") {
      for (const { id } of players.flatMap((player) => seatsOf(state, player))) settleChoice(turn, id);
    } else if (on === "shop") {
      startRound(turn);
    } else if (on === "bets" && shooterOf(state)?.owner) {
      for (const player of players) turn.edit(player).ready = true;
    } else {
      throwDice(turn);
    }
    for (const player of players)
      if (turn.seat(player).missed >= turn.rules.settings.pace.absences) leave(turn, player);
  },
});
