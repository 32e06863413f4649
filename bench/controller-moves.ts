import { DEFAULT_REGISTRY } from "@boxman/catalog";
import { craps, type TableState } from "@boxman/craps";

const controller = craps.controller(DEFAULT_REGISTRY, { "craps.table.bankroll": 1e9, "craps.table.buyIn": 1e9 });

/** Plays the pass line through `apply`: a bet, the rolls, the next round. */
export function playMoves(moves: number): void {
  const opened = controller.open({ seed: `bench ${moves}` }, "ann", "free");
  let state = (opened as { state: TableState }).state;
  for (let played = 0; played < moves; played++) {
    let action: object = { type: "ROLL", player: "ann" };
    if (state.puck.ending) action = { type: "START_ROUND", player: "ann" };
    else if (state.seats[0]?.positions.length === 0)
      action = { type: "PLACE_BET", player: "ann", betId: "pass", amount: 10 };
    const applied = controller.apply(state, action);
    if (!applied.ok) throw new Error(applied.message);
    state = applied.state;
  }
}
