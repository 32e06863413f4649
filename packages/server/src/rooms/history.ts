import { type Mode, SPECTATOR } from "@boxman/engine";
import type { Database, Rows } from "../database/store.ts";
import type { Names } from "../moderation/names.ts";
import { type BoardInfo, boardInfo, isDaily, isSealed } from "./board.ts";
import { currentListing } from "./lobby.ts";
import { type Cursor, PAGE_SIZE, paged } from "./paging.ts";
import type { RoomKind } from "./protocol.ts";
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

export interface BestRun extends Omit<RunSummary, "roomId" | "ended" | "plays"> {
  /** Its place, from 1. Runs that cleared as many stages in as many plays share one. */
  readonly rank: number;
  /** Null for an invite-only table, since its id leads to its replay and its record, and for a sealed one. */
  readonly roomId: string | null;
  /** These are null while the table is sealed, since they hint at when the dice turn bad. */
  readonly ended: string | null;
  readonly plays: number | null;
}

export interface PastTable extends BoardInfo {
  readonly id: string;
  readonly game: string;
  readonly mode: Mode;
  readonly modeName?: string;
  readonly rules: string;
  readonly profile: string;
  readonly kind: RoomKind;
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

/** Runs are ranked against one another only if all of these are the same. */
export interface Board {
  readonly board: Rows.Prisma.RunResultWhereInput["board"];
  readonly releaseId: string | undefined;
  readonly game: string;
  readonly profile: string;
  readonly rules: string | undefined;
  /** How many played. Any one of them can clear a stage for all, so more of them have it easier. */
  readonly partySize: number;
}

const BEST_RUNS = 50;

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

/**
 * Lists a board's runs by the stages that they cleared, and then by the fewest plays that it took to clear them. Only
 * closed tables are listed, since a table's id lets anyone join it.
 */
export async function bestRuns({ db, names }: { db: Database; names: Names }, board: Board): Promise<BestRun[]> {
  const results = await db.runResult.findMany({
    where: {
      ...board,
      ranked: true,
      playsToClear: { not: null },
      hiddenAt: null,
      room: { closedAt: { not: null }, members: { none: { user: { bannedAt: { not: null } } } } },
    },
    orderBy: [{ cleared: "desc" }, { playsToClear: "asc" }, { finishedAt: "asc" }],
    take: BEST_RUNS,
    include: { room: { select: { visibility: true, board: true, closesAt: true, formerNames: true } } },
  });
  return results.map((result) => ({
    ...summaryOf(result, names, result.room.formerNames),
    rank: 1 + results.findIndex((each) => each.cleared === result.cleared && each.playsToClear === result.playsToClear),
    roomId: result.room.visibility === "public" || isDaily(result.board) ? result.roomId : null,
    ...(isSealed(result.room) && { roomId: null, ended: null, plays: null }),
  }));
}

/** Returns the size of the largest party that has a ranked run under some rules, or 1 if there is none. */
export async function largestParty(db: Database, among: Omit<Board, "partySize">): Promise<number> {
  const largest = await db.runResult.findFirst({
    where: { ...among, ranked: true, hiddenAt: null, partySize: { gt: 1 } },
    orderBy: { partySize: "desc" },
    select: { partySize: true },
  });
  return largest?.partySize ?? 1;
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
