import type { BlackjackView } from "@boxman/blackjack";
import type { SeatView } from "@boxman/engine";
import { type TableSession, useTable } from "#table/play/table-context.ts";
import type { Scene } from "./felt/beats.ts";

export interface BlackjackSession extends TableSession<BlackjackView, Scene> {
  /** This is the table's one playing seat, even when the viewer is a spectator. */
  readonly seat: SeatView | undefined;
  /** This is true if the viewer is in that seat and the table is open. */
  readonly playing: boolean;
}

export function useBlackjack(): BlackjackSession {
  const table = useTable<BlackjackView, Scene>();
  const { view, player, room } = table;
  const seat = view.seats.find(({ id }) => id === view.player);
  return { ...table, seat, playing: seat !== undefined && seat.id === player && !room.closed };
}
