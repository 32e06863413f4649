import type { Database, Rows } from "../database/store.ts";
import type { Names } from "../moderation/names.ts";
import { isDaily, isSealed } from "./board.ts";
import { type RunSummary, summaryOf } from "./history.ts";

export interface BestRun extends Omit<RunSummary, "roomId" | "ended" | "plays"> {
  /** Its place, from 1. Runs that cleared as many stages in as many plays share one. */
  readonly rank: number;
  /** Null for an invite-only table, since its id leads to its replay and its record, and for a sealed one. */
  readonly roomId: string | null;
  /** These are null while the table is sealed, since they hint at when the dice turn bad. */
  readonly ended: string | null;
  readonly plays: number | null;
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
