import { publicActions, publicCore, publicSeat, type Table } from "@boxman/engine";
import { FAIR_FACES } from "../dice/faces.ts";
import type { CrapsPublicState, TableState } from "./state.ts";

export function publicState({ state, content }: Table<TableState>): CrapsPublicState {
  const {
    puck,
    shooter,
    nextShooter = null,
    sevenedOut = false,
    rolls,
    history,
    faces = FAIR_FACES,
    deserted,
    run,
  } = state;
  const seats = state.seats.map((seat) => {
    const {
      positions,
      wins,
      prices,
      ready,
      waitForMe,
      active,
      missed,
      away = false,
      actions = [],
      actionsTaken = [],
    } = seat;
    return Object.assign(publicSeat(content, seat), {
      positions,
      ...(seat.kept && { kept: seat.kept }),
      wins,
      prices,
      actions: publicActions(actions),
      actionsTaken,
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
    faces,
    deserted,
    run,
  });
}
