import { type GameController, isSameName, type Refused, SPECTATOR } from "@boxman/engine";
import type { Proposal } from "./logged-table.ts";
import type { JoinRequest } from "./protocol.ts";
import type { TableSnapshot } from "./snapshot.ts";

// These decide who may come to a table and who may send someone away. Each is asked again if the table has moved on.

export const REMOVED: Refused = {
  ok: false,
  code: "REMOVED_FROM_TABLE",
  message: "The host has removed you from this table.",
};

const LOCKED: Refused = {
  ok: false,
  code: "TABLE_LOCKED",
  message: "The host is letting nobody more join this table.",
};

export interface Arrival extends Pick<JoinRequest, "player" | "role" | "bankroll"> {
  /** The seats that their account has had at this table. */
  readonly earlierSeats: readonly number[];
  /** Is true if they would rather watch than be refused a seat, or make the run unranked. */
  readonly orWatch?: boolean;
}

export function playerAt({ members }: TableSnapshot, seat: number | undefined): string | undefined {
  return members.find(({ since }) => since === seat)?.player;
}

export function wasRemoved({ removed }: TableSnapshot, seat: number | undefined): boolean {
  return removed?.some(({ since }) => since === seat) ?? false;
}

/** Seats someone, unless the host has removed their account or their name, or has locked the table. */
export function arrival(controller: GameController, snapshot: TableSnapshot, arriving: Arrival): Proposal | Refused {
  const { state, removed = [] } = snapshot;
  const { player, bankroll, earlierSeats, orWatch } = arriving;
  if (earlierSeats.some((seat) => wasRemoved(snapshot, seat))) return REMOVED;
  if (removed.some((member) => isSameName(member.player, player))) {
    return { ...REMOVED, message: "The host has removed someone of that name from this table." };
  }
  if (snapshot.locked) return LOCKED;
  const { joiningUnranks, openRoles } = controller.status(state);
  const role = orWatch && (joiningUnranks || !openRoles.includes(arriving.role)) ? SPECTATOR : arriving.role;
  return controller.play(state, { type: "JOIN_TABLE", player, role, ...(bankroll !== undefined && { bankroll }) });
}

/** Refuses a seat that is not the host's. `deed` ends the sentence "Only the host can …". */
export function unlessHost(snapshot: TableSnapshot, seat: number, deed: string): Refused | undefined {
  if (playerAt(snapshot, seat) === snapshot.state.host) return undefined;
  return { ok: false, code: "NOT_YOUR_TABLE", message: `Only the host can ${deed}.` };
}
