import { type Estimate, proportion } from "@boxman/lab";
import type { Database, Rows } from "../database/store.ts";
import { DAILY_BOARDS, unsealed } from "../rooms/board.ts";
import type { Listing } from "../rooms/derived-rows.ts";
import { currentListing } from "../rooms/lobby.ts";
import { type Cursor, PAGE_SIZE, paged } from "../rooms/paging.ts";
import type { Rooms } from "../rooms/rooms.ts";

export interface Scope {
  readonly release: string;
  readonly game: string;
  readonly profile: string;
}

/** These figures mean the same as the simulator's figures of the same names. */
export interface PlayedProduct {
  readonly id: string;
  readonly offerRate: number;
  readonly pickRate: number;
  readonly picks: number;
  readonly wins: Estimate;
}

export interface PlayedFigures {
  /** Counts the runs that were played to an end on a seed of their own, which their players did not choose. */
  readonly runs: number;
  readonly abandoned: number;
  readonly wins: Estimate;
  readonly survival: readonly (Estimate & { readonly stage: number })[];
  readonly products: readonly PlayedProduct[];
}

export interface FaultReport {
  readonly table: string;
  readonly release: string;
  readonly seq: number;
  readonly hook: string;
  readonly code: string;
  readonly message: string;
  readonly at: number;
  /** This is true once the table has closed, because nobody may see its log until then. */
  readonly replayable: boolean;
}

export interface FaultyProduct {
  readonly product: string;
  /** Counts the tables at which it has faulted. */
  readonly tables: number;
  /** Its latest faults, with the newest first. */
  readonly latest: readonly FaultReport[];
}

export interface OpenTable extends Listing {
  readonly id: string;
  readonly game: string;
  readonly profile: string;
  readonly release: string;
  readonly public: boolean;
  readonly activeAt: number;
}

type Outcomes = Pick<Rows.RunResult, "ended" | "won" | "stage"> & { readonly _count: number };

const PRODUCTS_SHOWN = 50;
const FAULTS_OF_EACH = 20;

/** Staff may play the daily run too, so they are shown nothing of its tables while those are sealed. */
function shownTables(): Rows.Prisma.RoomWhereInput {
  return { kind: "live", ...unsealed() };
}

/** Reports what real players have done at live tables. */
export class Insights {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  async played(scope: Scope, products: readonly string[]): Promise<PlayedFigures> {
    const [groups, totals] = await Promise.all([
      this.outcomes(scope),
      this.db.productTotal.findMany({ where: { releaseId: scope.release, profile: scope.profile } }),
    ]);
    const sum = (some: typeof groups): number => some.reduce((total, { _count }) => total + _count, 0);
    const finished = groups.filter(({ ended }) => ended !== "abandoned");
    const runs = sum(finished);
    const ofGame = new Set(products);
    return {
      runs,
      abandoned: sum(groups) - runs,
      wins: proportion(sum(finished.filter(({ won }) => won)), runs),
      survival: Array.from({ length: Math.max(0, ...finished.map(({ stage }) => stage)) }, (_, index) => ({
        stage: index + 1,
        ...proportion(sum(finished.filter(({ stage }) => stage > index)), runs),
      })),
      products: totals
        .filter(({ productId, runsOffered }) => ofGame.has(productId) && runsOffered > 0 && runs > 0)
        .map(({ productId, runsOffered, runsWith, runsWonWith }) => ({
          id: productId,
          offerRate: runsOffered / runs,
          pickRate: runsWith / runsOffered,
          picks: runsWith,
          wins: proportion(runsWonWith, runsWith),
        })),
    };
  }

  /** Counts runs by outcome. It counts all of them from an index, and then subtracts those with a chosen or a shared seed. */
  private async outcomes({ release: releaseId, game, profile }: Scope): Promise<Outcomes[]> {
    const count = async (among: Rows.Prisma.RunResultWhereInput): Promise<Outcomes[]> => {
      const where = { releaseId, game, profile, ...among };
      const groups = await this.db.runResult.groupBy({ by: ["ended", "won", "stage"], where, _count: true });
      return groups;
    };
    const [all, ...others] = await Promise.all([
      count({}),
      count({ ranked: false, room: { ranked: false } }),
      count({ board: DAILY_BOARDS }),
    ]);
    return all.flatMap((group) => {
      const alike = others
        .flat()
        .filter(({ ended, won, stage }) => ended === group.ended && won === group.won && stage === group.stage);
      const left = alike.reduce((rest, { _count }) => rest - _count, group._count);
      return left > 0 ? { ...group, _count: left } : [];
    });
  }

  /** Lists the products that have faulted, with the most recent first. */
  async faults(): Promise<FaultyProduct[]> {
    const groups = await this.db.fault.groupBy({
      by: ["productId"],
      where: { room: shownTables() },
      _count: true,
      orderBy: [{ _max: { createdAt: "desc" } }, { productId: "asc" }],
      take: PRODUCTS_SHOWN,
    });
    return Promise.all(
      groups.map(async ({ productId, _count }) => ({
        product: productId,
        tables: _count,
        latest: await this.faultsOf(productId),
      })),
    );
  }

  private async faultsOf(productId: string): Promise<FaultReport[]> {
    const rows = await this.db.fault.findMany({
      where: { room: shownTables(), productId },
      orderBy: { createdAt: "desc" },
      take: FAULTS_OF_EACH,
      omit: { productId: true },
      include: { room: { select: { closedAt: true, releaseId: true } } },
    });
    return rows.map(({ roomId, createdAt, room, ...fault }) => ({
      ...fault,
      table: roomId,
      release: room.releaseId,
      at: createdAt.getTime(),
      replayable: room.closedAt !== null,
    }));
  }

  async tables(rooms: Rooms, cursor: Cursor): Promise<{ tables: OpenTable[]; next: string | null }> {
    const earlier = cursor && [{ activeAt: { lt: cursor.time } }, { activeAt: cursor.time, id: { lt: cursor.id } }];
    const rows = await this.db.room.findMany({
      where: { ...shownTables(), closedAt: null, OR: earlier ?? undefined },
      orderBy: [{ activeAt: "desc" }, { id: "desc" }],
      take: PAGE_SIZE + 1,
      select: {
        id: true,
        game: true,
        profile: true,
        releaseId: true,
        visibility: true,
        activeAt: true,
        listing: true,
        snapshotSeq: true,
      },
    });
    const { page, next } = paged(rows, ({ activeAt, id }) => [activeAt, id]);
    const tables = page.map(({ releaseId, visibility, activeAt, listing, snapshotSeq, ...table }) => ({
      ...currentListing(rooms, table.id, listing, snapshotSeq),
      ...table,
      release: releaseId,
      public: visibility === "public",
      activeAt: activeAt.getTime(),
    }));
    return { tables, next };
  }

  /** Returns how many tables are open on each release. */
  async tableCounts(): Promise<Record<string, number>> {
    const groups = await this.db.room.groupBy({
      by: ["releaseId"],
      where: { kind: "live", closedAt: null },
      _count: true,
    });
    return Object.fromEntries(groups.map(({ releaseId, _count }) => [releaseId, _count]));
  }
}
