import { SPECTATOR } from "@boxman/engine";
import type { Database, Rows } from "../database/store.ts";
import type { Names } from "../moderation/names.ts";
import { type BoardInfo, boardInfo, isSealed } from "./board.ts";
import { currentListing } from "./lobby.ts";
import { type Cursor, PAGE_SIZE, paged } from "./paging.ts";
import type { RoomInfo } from "./protocol.ts";
import type { Rooms } from "./rooms.ts";
import type { TableSnapshot } from "./snapshot.ts";

export interface RunSummary {
  readonly roomId: string;
  readonly players: readonly string[];
  readonly ranked: boolean;
  readonly won: boolean;
  readonly ended: string;
  /** The last stage that was played. */
  readonly stage: number;
  readonly plays: number;
  readonly cleared: number;
  /** The plays that it had made when it cleared the last of those stages. */
  readonly playsToClear: number;
  readonly score: number;
  readonly finishedAt: number;
}

export interface PastTable
  extends BoardInfo,
    Pick<RoomInfo, "id" | "game" | "mode" | "modeName" | "rules" | "profile" | "kind"> {
  readonly player: string;
  readonly role: string;
  readonly summary: string;
  readonly joinedAt: number;
  readonly closed: boolean;
  /** It is a daily run that has no replay yet. */
  readonly sealed: boolean;
  /** The table is open, and the user still has this seat. */
  readonly seated: boolean;
  readonly run: RunSummary | null;
}

export interface GameStatistics {
  readonly game: string;
  readonly runs: number;
  readonly wins: number;
  readonly plays: number;
  readonly bestStage: number;
  readonly bestScore: number;
}

/** Lists the tables that a user has sat at, newest first. */
export async function tablesOf(
  { db, rooms }: { db: Database; rooms: Rooms },
  userId: string,
  cursor: Cursor,
): Promise<{ tables: PastTable[]; next: string | null }> {
  const seats = await db.member.findMany({
    where: {
      userId,
      ...(cursor && {
        // Repeat the upper bound outside the OR, because the database cannot use the index otherwise.
        joinedAt: { lte: cursor.time },
        OR: [{ joinedAt: { lt: cursor.time } }, { roomId: { lt: cursor.id } }],
      }),
    },
    orderBy: [{ joinedAt: "desc" }, { roomId: "desc" }],
    take: PAGE_SIZE + 1,
    include: {
      room: {
        select: {
          id: true,
          game: true,
          rules: true,
          profile: true,
          kind: true,
          listing: true,
          board: true,
          closesAt: true,
          snapshotSeq: true,
          closedAt: true,
          formerNames: true,
          result: true,
        },
      },
    },
  });
  const { page, next } = paged(seats, (seat) => [seat.joinedAt, seat.roomId]);
  const latest = page.filter((seat) => seat === page.find(({ roomId }) => roomId === seat.roomId));
  const open = await db.room.findMany({
    where: { id: { in: latest.filter(({ room }) => !room.closedAt).map(({ roomId }) => roomId) } },
    select: { id: true, snapshot: true },
  });
  const members = new Map(open.map(({ id, snapshot }) => [id, (JSON.parse(snapshot) as TableSnapshot).members]));
  const tables = latest.map(({ player, role, since, joinedAt, room: row }) => {
    const { listing, snapshotSeq, board, closesAt, closedAt, formerNames, result, ...room } = row;
    const { mode, modeName, summary } = currentListing(rooms, room.id, listing, snapshotSeq);
    return {
      ...room,
      ...boardInfo(board),
      mode,
      modeName,
      player: rooms.names.shown(player),
      role,
      summary,
      joinedAt: joinedAt.getTime(),
      closed: closedAt !== null,
      sealed: isSealed({ board, closesAt }),
      seated: members.get(room.id)?.some((member) => member.since === since) ?? false,
      run: result && summaryOf(result, rooms.names, formerNames),
    };
  });
  return { tables, next };
}

/** Sums up the runs that a user has played in, whether or not they were ranked. */
export async function statisticsOf(db: Database, userId: string): Promise<GameStatistics[]> {
  // Prisma would write this filter as a subquery that SQLite runs for every result of every player.
  const games = await db.$queryRaw<
    ({ game: string } & Record<Exclude<keyof GameStatistics, "game">, number | bigint>)[]
  >`
    SELECT "game", COUNT(*) AS "runs", COUNT(*) FILTER (WHERE "won") AS "wins", SUM("plays") AS "plays",
      MAX(COALESCE("lastStage", "stage")) AS "bestStage", MAX("score") AS "bestScore"
    FROM "RunResult"
    WHERE "roomId" IN (SELECT "roomId" FROM "Member" WHERE "userId" = ${userId} AND "role" <> ${SPECTATOR})
    GROUP BY "game" ORDER BY "runs" DESC, "game"`;
  return games.map(({ game, runs, wins, plays, bestStage, bestScore }) => ({
    game,
    runs: Number(runs),
    wins: Number(wins),
    plays: Number(plays),
    bestStage: Number(bestStage),
    bestScore: Number(bestScore),
  }));
}

/** A result that `OldResults` has yet to complete is summed up from what the earlier version stored. */
export function summaryOf(result: Rows.RunResult, names: Names, formerNames: string | null = null): RunSummary {
  const { roomId, players, ranked, won, ended, stage, lastStage, plays, score, finishedAt } = result;
  return {
    roomId,
    players: names.shownList(players, formerNames),
    ranked,
    won,
    ended,
    stage: lastStage ?? stage,
    plays,
    cleared: result.cleared ?? stage - 1,
    playsToClear: result.playsToClear ?? plays,
    score,
    finishedAt: finishedAt.getTime(),
  };
}
