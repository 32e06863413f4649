import { type Refusal, refusal } from "../refusal.ts";
import type { SeatAction } from "./action.ts";
import { type Action, playerOf, type Seat, SPECTATOR, seatsOf } from "./state.ts";
import type { Table } from "./table.ts";

const CHOICE_PENDING = refusal("CHOICE_PENDING", "Answer the open choice first.");
const NOT_SEATED = refusal("UNKNOWN_PLAYER", "You have no seat at this table.");

export function mayTake({ roles }: SeatAction, { role }: Seat): boolean {
  return roles ? roles.includes(role) : role !== SPECTATOR;
}

/** Finds which of a player's seats an action is for. */
export function seatFor(table: Table, rule: SeatAction, action: Action): Seat | Refusal {
  const player = String(action.player);
  let able: Seat | undefined;
  for (const seat of table.state.seats) {
    if ((seat.id !== player && seat.owner !== player) || !mayTake(rule, seat)) continue;
    if (rule.concerns?.(table, action, seat)) return seat;
    able ??= seat;
  }
  if (able) return able;
  const [own] = seatsOf(table.state, player);
  if (!own) return NOT_SEATED;
  if (own.role === SPECTATOR) return rule.spectator ?? refusal("WRONG_PLAYER_ROLE", "Spectators can only watch.");
  return refusal("WRONG_PLAYER_ROLE", `${action.type} needs a ${rule.roles?.[0]} seat.`);
}

/** Says why a seat may not take an action now. Both `moves()` and `apply` ask here, so they cannot disagree. */
export function seatRefusal(table: Table, rule: SeatAction, action: Action, seat: Seat): Refusal | undefined {
  if (!rule.duringChoice && hasChoice(table, playerOf(seat))) return CHOICE_PENDING;
  return rule.refuse?.(table, action, seat);
}

/** Says whether a player has a choice to answer, at any seat of theirs. */
export function hasChoice({ state }: Table, player: string): boolean {
  return state.seats.some((seat) => seat.choice && playerOf(seat) === player);
}
