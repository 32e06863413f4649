import { type Mode, SPECTATOR } from "@boxman/engine";
import type { Database, Rows } from "../database/store.ts";
import type { Listing } from "./derived-rows.ts";
import { type Cursor, PAGE_SIZE, paged } from "./paging.ts";
import type { RoomKind } from "./protocol.ts";
import type { TableSnapshot } from "./snapshot.ts";

export interface RunSummary {
  readonly roomId: string;
  readonly players: readonly string[];
  readonly ranked: boolean;
  readonly won: boolean;
  readonly ended: string;
  readonly stage: number;
  readonly plays: number;
  readonly score: number;
  readonly finishedAt: number;
}

export interface BestRun extends Omit<RunSummary, "roomId"> {
  /** Null for an invite-only table, since its id leads to its replay and its record. */
  readonly roomId: string | null;
}

export interface PastTable {
  readonly id: string;
  readonly game: string;
  readonly mode: Mode;
  readonly rules: string;
  readonly profile: string;
  readonly kind: RoomKind;
  readonly player: string;
  readonly role: string;
  readonly summary: string;
  readonly joinedAt: number;
  readonly closed: boolean;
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

const BEST_RUNS = 50;

/** The tables that a user has sat at, newest first. */
export async function tablesOf(
  db: Database,
  userId: string,
  cursor: Cursor,
): Promise<{ tables: PastTable[]; next: string | null }> {
  const seats = await db.member.findMany({
    where: {
      userId,
      ...(cursor && {
        // The index serves the bound, and not the `OR`.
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
          closedAt: true,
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
  const tables = latest.map(({ player, role, since, joinedAt, room: { listing, closedAt, result, ...room } }) => ({
    ...room,
    mode: (JSON.parse(listing) as Listing).mode,
    player,
    role,
    summary: (JSON.parse(listing) as Listing).summary,
    joinedAt: joinedAt.getTime(),
    closed: closedAt !== null,
    seated: members.get(room.id)?.some((member) => member.since === since) ?? false,
    run: result && summaryOf(result),
  }));
  return { tables, next };
}

/** Over the runs that a user has played in, ranked or not. */
export async function statisticsOf(db: Database, userId: string): Promise<GameStatistics[]> {
  // Prisma would write this filter as a subquery that SQLite runs for every result of every player.
  const games = await db.$queryRaw<
    ({ game: string } & Record<Exclude<keyof GameStatistics, "game">, number | bigint>)[]
  >`
    SELECT "game", COUNT(*) AS "runs", COUNT(*) FILTER (WHERE "won") AS "wins", SUM("plays") AS "plays",
      MAX("stage") AS "bestStage", MAX("score") AS "bestScore"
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

/** Ranked runs by score. Only closed tables are listed, since a table's id lets anyone join it. */
export async function bestRuns(
  db: Database,
  of: { releaseId: string; game: string; profile: string },
): Promise<BestRun[]> {
  const results = await db.runResult.findMany({
    where: {
      ...of,
      ranked: true,
      room: { closedAt: { not: null }, members: { none: { user: { bannedAt: { not: null } } } } },
    },
    orderBy: [{ score: "desc" }, { finishedAt: "asc" }],
    take: BEST_RUNS,
    include: { room: { select: { visibility: true } } },
  });
  return results.map((result) => ({
    ...summaryOf(result),
    roomId: result.room.visibility === "public" ? result.roomId : null,
  }));
}

function summaryOf({
  roomId,
  players,
  ranked,
  won,
  ended,
  stage,
  plays,
  score,
  finishedAt,
}: Rows.RunResult): RunSummary {
  return {
    roomId,
    players: JSON.parse(players),
    ranked,
    won,
    ended,
    stage,
    plays,
    score,
    finishedAt: finishedAt.getTime(),
  };
}
