import { BoxmanError, findSeat, isModeId, SPECTATOR } from "@boxman/engine";
import { isClash, type Store } from "../database/store.ts";
import type { Names } from "../moderation/names.ts";
import { thrown } from "../refusals.ts";
import { isDaily } from "./board.ts";
import { type Listing, playersOf } from "./derived-rows.ts";
import type { Opened, Opening } from "./opening.ts";
import type { CreateRequest, LiveCreateRequest } from "./protocol.ts";
import type { Room } from "./room.ts";
import { seatToken } from "./seat-tokens.ts";
import { playerAt, REMOVED, wasRemoved } from "./seating.ts";
import { OPENING } from "./snapshot.ts";
import type { Visitor } from "./visitor.ts";

// Those who were at a run when it ended can play again at one new table. The first player to ask opens and hosts it,
// and whoever asks later joins it. A unique column holds the link, so the database settles a race between processes.

/** A seat at a table whose run is to be played again. */
export interface FormerSeat {
  readonly room: Room;
  readonly seat: number;
}

type Open = (request: CreateRequest, previous: NonNullable<Opening["previous"]>) => Promise<Opened>;

/** Opens the next run or joins it. Someone who comes too late to be ranked with the others is seated as a spectator. */
export async function playAgain(
  rooms: { room(id: string): Promise<Room> },
  { db, bus }: Store,
  former: FormerSeat,
  given: LiveCreateRequest,
  visitor: Visitor,
  open: Open,
): Promise<Opened> {
  const { config, snapshot } = former.room.table;
  const role = roleOf(former);
  const request = sameRun(former, given);
  const key = `after ${config.id} ${former.seat}`;
  const follow = async (): Promise<Opened | undefined> => {
    const next = await db.room.findFirst({
      where: { previousId: config.id, closedAt: null },
      select: { id: true, tokenKey: true, requestKey: true },
    });
    if (!next) return undefined;
    const arriving = { player: request.player, role, orWatch: true };
    const seat = next.requestKey === key ? OPENING : await (await rooms.room(next.id)).join(arriving, visitor, key);
    return { id: next.id, token: seatToken(next, seat, visitor.credential) };
  };
  const followed = await follow();
  if (followed) return followed;
  if (role === SPECTATOR) throw new BoxmanError("NOT_YOUR_TABLE", "Only someone who played can start the next run.");
  // A next run that has already ended makes way for another.
  const ended = { previousId: config.id, closedAt: { not: null } };
  await db.room.updateMany({ where: ended, data: { previousId: null, requestKey: null } });
  try {
    const opened = await open(request, { id: config.id, party: playersOf(snapshot).length, key });
    bus.publish("nextRun", config.id);
    return opened;
  } catch (error) {
    const theirs = isClash(error) && (await follow());
    if (theirs) return theirs;
    throw error;
  }
}

/** Yields who hosts the next run, or null while none is open, at once and after each change. */
export async function* watchNextRun(
  { db, bus, names }: Pick<Store, "db" | "bus"> & { readonly names: Names },
  former: FormerSeat,
  signal: AbortSignal | undefined,
): AsyncGenerator<{ host: string } | null> {
  roleOf(former);
  const { id } = former.room.table.config;
  for await (const _ of bus.changes("nextRun", id, signal)) {
    const where = { previousId: id, closedAt: null };
    const next = await db.room.findFirst({ where, select: { listing: true, formerNames: true } });
    const host = next && (JSON.parse(next.listing) as Listing).host;
    yield host ? { host: names.shown(host, next.formerNames) } : null;
  }
}

/** Returns a former seat's role. Throws unless it was there at the end of a run that can be played again. */
function roleOf({ room, seat }: FormerSeat): string {
  const { config, snapshot, status } = room.table;
  if (wasRemoved(snapshot, seat)) throw thrown(REMOVED);
  if (!snapshot.closed) throw new BoxmanError("TABLE_OPEN", "That run has not ended.");
  if (!status.run || config.kind !== "live" || isDaily(config.board)) {
    throw new BoxmanError("INVALID_REQUEST", "after: free play, a daily run and a private table have no next run.");
  }
  const role = findSeat(snapshot.state, playerAt(snapshot, seat) ?? null)?.role;
  if (!role) throw new BoxmanError("UNKNOWN_PLAYER", "You had left that table before its run ended.");
  return role;
}

/** Fills in a request from the table before. Nobody may choose otherwise for the friends who will follow them. */
function sameRun({ room }: FormerSeat, { after, ...given }: LiveCreateRequest): CreateRequest {
  const { game, profile, rules, visibility } = room.table.config;
  const same = { game, profile, rules, visibility, seed: undefined, event: undefined };
  const mode = isModeId(profile) ? profile : "run";
  const differing = (Object.keys(same) as (keyof typeof same)[]).find(
    (field) => (given[field] ?? same[field]) !== same[field],
  );
  const field = differing ?? ([undefined, "run", mode].includes(given.mode) ? undefined : "mode");
  if (field)
    throw new BoxmanError("INVALID_REQUEST", `${field}: the next run is like the last, on a new seed. Leave it out.`);
  return { ...given, ...same, mode };
}
