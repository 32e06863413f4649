import { setImmediate } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Core } from "../../core.ts";
import type { Prisma } from "../../database/store.ts";
import { compareGroups, type StepComparison } from "./group-comparison.ts";
import { GroupTally, type HostedTable } from "./group-tally.ts";
import { launchIn } from "./launch-rows.ts";

const TABLES_PER_QUERY = 200;
/** A report is kept for this many times as long as it took to make, so that watching a large rollout costs little. */
const KEPT_FOR = 20;
/** An open run counts as abandoned when nobody has been at its table for this long. */
const IDLE_MS = 86_400_000;

const READ = {
  roomId: true,
  player: true,
  staged: true,
  share: true,
  openedAt: true,
  room: {
    select: {
      game: true,
      profile: true,
      mode: true,
      ranked: true,
      closedAt: true,
      activeAt: true,
      result: { select: { won: true, ended: true, partySize: true } },
      faults: { select: { seq: true } },
    },
  },
} as const;

type TableRow = Prisma.RolloutTableGetPayload<{ select: typeof READ }>;

/** Reads a rollout's tables, and compares its groups. */
export class RolloutReports {
  private readonly core: Core;
  private readonly reports = new LRUCache<string, StepComparison[]>({
    max: 8,
    ttl: 1,
    ignoreFetchAbort: true,
    fetchMethod: async (id, _stale, { options }) => {
      const began = performance.now();
      const report = await this.make(id);
      options.ttl = Math.ceil((performance.now() - began) * KEPT_FOR);
      return report;
    },
  });

  constructor(core: Core) {
    this.core = core;
  }

  get(id: string): Promise<StepComparison[]> {
    return this.reports.forceFetch(id);
  }

  private async make(id: string): Promise<StepComparison[]> {
    const { db, releases, games } = this.core;
    const launch = await launchIn(db, id);
    if (!launch.stagedAt) return [];
    const tally = new GroupTally(launch.endedAt?.getTime() ?? Date.now());
    tally.step(launch.share);
    for await (const tables of this.players(id)) tally.addPlayer(tables);
    const staged = await releases.get(launch.releaseId);
    const others = games.length * (Object.keys(staged.profiles).length - 1) + staged.modes().length;
    return compareGroups(tally, { games: games.length, others });
  }

  /** Yields each player's tables. */
  private async *players(launchId: string): AsyncGenerator<HostedTable[]> {
    let [player, roomId] = ["", ""];
    let tables: HostedTable[] = [];
    for (;;) {
      const rows = await this.core.db.rolloutTable.findMany({
        // The lower bound is repeated outside the OR, because the database cannot use the index otherwise.
        where: { launchId, player: { gte: player }, OR: [{ player: { gt: player } }, { roomId: { gt: roomId } }] },
        orderBy: [{ player: "asc" }, { roomId: "asc" }],
        take: TABLES_PER_QUERY,
        select: READ,
      });
      for (const row of rows) {
        if (row.player !== player) {
          yield tables;
          tables = [];
        }
        ({ player, roomId } = row);
        tables.push(hostedTable(row));
      }
      if (rows.length < TABLES_PER_QUERY) return yield tables;
      await setImmediate();
    }
  }
}

function hostedTable({ staged, share, openedAt, room }: TableRow): HostedTable {
  const { game, profile, faults } = room;
  return { staged, share, openedAt: openedAt.getTime(), game, profile, faulted: faults.length > 0, run: outcome(room) };
}

function outcome({ mode, ranked, result, closedAt, activeAt }: TableRow["room"]): HostedTable["run"] {
  if (!ranked || (result ? result.partySize !== 1 : mode === "free")) return null;
  if (result && result.ended !== "abandoned") return result.won ? "won" : "lost";
  return closedAt || Date.now() - activeAt.getTime() > IDLE_MS ? "abandoned" : "playing";
}
