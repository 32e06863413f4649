import { z } from "zod";
import { type Refusal, refusal } from "../refusal.ts";
import { type SeatOf, SPECTATOR, seatsOf, type TableCore } from "../table/state.ts";
import type { Turn } from "../table/turn.ts";
import { nameField } from "./fields.ts";
import { isPlayerName } from "./player-name.ts";

/** How many may watch one table. */
export const MAX_SPECTATORS = 50;

export const joinSchema = z.object({
  type: z.literal("JOIN_TABLE"),
  player: z.string().max(1000),
  role: nameField,
  bankroll: z.number().optional(),
});

export type JoinAction = z.output<typeof joinSchema>;

/** Why someone cannot sit down under this name, or watch, in any game. */
export function cannotSit(state: TableCore, { player, role }: JoinAction): Refusal | undefined {
  if (!isPlayerName(player)) {
    return refusal(
      "INVALID_PLAYER_ID",
      "A name is 1 to 32 letters, digits, spaces or _ . ' - and starts with a letter or a digit.",
    );
  }
  const plain = (id: string): string => id.normalize("NFKC").toLowerCase();
  if (state.seats.some(({ id }) => plain(id) === plain(player))) {
    return refusal("PLAYER_ID_TAKEN", `Someone at this table is already called ${player}.`);
  }
  const watching = state.seats.filter((seat) => seat.role === SPECTATOR).length;
  if (role === SPECTATOR && watching >= MAX_SPECTATORS) return refusal("TABLE_FULL", "The rail is full.");
  return undefined;
}

/** Adds a seat. The first player to sit is the host. */
export function sit<S extends TableCore, R>(turn: Turn<S, R>, seat: SeatOf<S>): void {
  turn.state.seats = [...turn.state.seats, seat];
  if (seat.role === turn.game.roles[0]) turn.state.host ??= seat.id;
  turn.emit({ type: "JOINED", player: seat.id, role: seat.role });
}

/** Cashes a player out and takes away their seats. If they were the host, the next player is. */
export function unseat<S extends TableCore, R>(turn: Turn<S, R>, player: string): void {
  turn.post(player, -turn.seat(player).ledger.balance, "cash-out");
  const leaving = seatsOf<S>(turn.state, player);
  turn.state.seats = turn.state.seats.filter((seat) => !leaving.includes(seat));
  if (turn.state.host === player) {
    turn.state.host = turn.state.seats.find((seat) => seat.role === turn.game.roles[0])?.id ?? null;
  }
  turn.emit({ type: "LEFT", player });
}
