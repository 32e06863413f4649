import { publicCore, publicSeat, type Table } from "@boxman/engine";
import type { CrapsPublicState, TableState } from "./state.ts";

export function publicState({ state, content }: Table<TableState>): CrapsPublicState {
  const { puck, shooter, nextShooter = null, sevenedOut = false, rolls, history, deserted, run } = state;
  const seats = state.seats.map((seat) => {
    const { positions, wins, prices, ready, waitForMe, active, missed, away = false } = seat;
    return Object.assign(publicSeat(content, seat), {
      positions,
      wins,
      prices,
      ready,
      waitForMe,
      active,
      missed,
      away,
    });
  });
  return Object.assign(publicCore(state), {
    seats,
    puck,
    shooter,
    nextShooter,
    sevenedOut,
    rolls,
    history,
    deserted,
    run,
  });
}
