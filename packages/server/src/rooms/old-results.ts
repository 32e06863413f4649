import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import type { GameController } from "@boxman/engine";
import type { Rows } from "../database/store.ts";
import type { Releases } from "../releases/releases.ts";
import { playersOf } from "./derived-rows.ts";
import type { Logging } from "./logged-table.ts";
import { emptySnapshot, OPENING, readEntry, type TableSnapshot } from "./snapshot.ts";
import { type TableConfig, tableOptions } from "./table-config.ts";

const BATCH = 100;
const LONGEST_WAIT_MS = 2_000;

/**
 * Completes the results of tables that an earlier version opened. It did not record who left a run, so the board that
 * such a result belongs on is worked out from the table's log. This is not a migration, because the same rows also come
 * from a restored backup, and from a table that was open during the upgrade.
 */
export class OldResults {
  private readonly logging: Logging;
  private readonly releases: Releases;
  /** These tables could not be read. They are tried again when the server next starts. */
  private readonly unreadable: string[] = [];
  private working: Promise<void> | undefined;
  private stopped = false;

  constructor(logging: Logging, releases: Releases) {
    this.logging = logging;
    this.releases = releases;
  }

  /** Completes them with the best scores first. If that takes long, this returns and the work goes on. */
  async complete(): Promise<void> {
    this.working ??= this.completeAll()
      .catch((err) => this.logging.log.warn({ err }, "Could not complete the results of an earlier version"))
      .finally(() => {
        this.working = undefined;
      });
    await Promise.race([this.working, sleep(LONGEST_WAIT_MS, undefined, { ref: false })]);
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await this.working;
  }

  private async completeAll(): Promise<void> {
    const { db } = this.logging.store;
    for (;;) {
      const results = await db.runResult.findMany({
        where: { partySize: null, roomId: { notIn: this.unreadable } },
        orderBy: { score: "desc" },
        take: BATCH,
      });
      if (results.length === 0) return;
      for (const result of results) {
        if (this.stopped) return;
        const { roomId, finishedAt } = result;
        const data = await this.missingColumns(result).catch((err) => {
          this.unreadable.push(roomId);
          this.logging.log.warn({ err, roomId }, "Could not read the table of a result");
        });
        // Match the time too, because a winner who plays on may have stored a later result meanwhile.
        if (data) await db.runResult.updateMany({ where: { roomId, finishedAt }, data });
        await setImmediate();
      }
    }
  }

  private async missingColumns(result: Rows.RunResult): Promise<Partial<Rows.RunResult>> {
    const { db } = this.logging.store;
    const { roomId, stage } = result;
    const room = await db.room.findUniqueOrThrow({ where: { id: roomId } });
    const controller = (await this.releases.get(room.releaseId)).controller(room.game, room.profile);
    const { run } = controller.status((JSON.parse(room.snapshot) as TableSnapshot).state);
    // Most runs are played alone, and their logs need not be replayed.
    const joins = await db.logEntry.count({
      where: { roomId, seq: { gt: OPENING }, body: { contains: "JOIN_TABLE" } },
    });
    const replayed = joins > 0 ? await this.replay(room, controller) : { players: [], ranked: true };
    const players = [...new Set([...replayed.players, ...JSON.parse(result.players)])];
    return {
      rules: room.rules,
      lastStage: Math.min(stage, run?.lastStage ?? stage),
      players: JSON.stringify(players),
      partySize: players.length,
      ranked: result.ranked && replayed.ranked,
    };
  }

  /** Returns everyone who played in a table's run, and whether today's rules would have kept it ranked. */
  private async replay(
    config: TableConfig,
    controller: GameController,
  ): Promise<{ players: Set<string>; ranked: boolean }> {
    const found = { players: new Set<string>(), ranked: true };
    let snapshot = emptySnapshot(controller, tableOptions(config));
    for await (const { entry } of this.logging.journal.read(config.id, 0)) {
      snapshot = readEntry(controller, snapshot, entry);
      found.ranked &&= snapshot.state.ranked;
      if (controller.status(snapshot.state).run?.plays) for (const each of playersOf(snapshot)) found.players.add(each);
      await setImmediate();
    }
    return found;
  }
}
