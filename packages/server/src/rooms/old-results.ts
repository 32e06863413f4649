import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import type { GameController } from "@boxman/engine";
import type { Rows } from "../database/store.ts";
import type { Releases } from "../releases/releases.ts";
import { storedSnapshot } from "./archive.ts";
import { playersOf } from "./derived-rows.ts";
import type { Logging } from "./logged-table.ts";
import { emptySnapshot, OPENING, type Progress, progressOf, readEntry, type TableSnapshot } from "./snapshot.ts";
import { type TableConfig, tableOptions } from "./table-config.ts";

const BATCH = 100;
const LONGEST_WAIT_MS = 2_000;

/**
 * Completes the results of tables that an earlier version opened. It did not record who left a run, or when a stage was
 * cleared, so such a result's board and rank are worked out from the table's log. This is not a migration, because the
 * same rows also come from a restored backup, and from a table that was open during the upgrade.
 */
export class OldResults {
  private readonly logging: Logging;
  private readonly releases: Releases;
  /** These tables could not be read. They are tried again when the server next starts. */
  private readonly unreadable: string[] = [];
  private working: Promise<void> | undefined;
  private waited: Promise<void> | undefined;
  private stopped = false;

  constructor(logging: Logging, releases: Releases) {
    this.logging = logging;
    this.releases = releases;
  }

  /** Completes them with the furthest runs first. If that takes long, this returns and the work goes on. */
  async complete(): Promise<void> {
    this.working ??= this.completeAll()
      .catch((err) => this.logging.log.warn({ err }, "Could not complete the results of an earlier version"))
      .finally(() => {
        this.working = undefined;
        this.waited = undefined;
      });
    // Callers share one wait, so that a long job slows down only the first of them.
    this.waited ??= sleep(LONGEST_WAIT_MS, undefined, { ref: false });
    await Promise.race([this.working, this.waited]);
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await this.working;
  }

  private async completeAll(): Promise<void> {
    const { db } = this.logging.store;
    for (;;) {
      const results = await db.runResult.findMany({
        where: { playsToClear: null, roomId: { notIn: this.unreadable } },
        orderBy: { stage: "desc" },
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
    const last: TableSnapshot = JSON.parse(await storedSnapshot(db, room));
    const { run } = controller.status(last.state);
    const { cleared, playsToClear } = progressOf(controller, last);
    // The log of a run that was played alone and cleared nothing need not be replayed.
    const joins = await db.logEntry.count({
      where: { roomId, seq: { gt: OPENING }, body: { contains: "JOIN_TABLE" } },
    });
    const replayed = joins > 0 || playsToClear === null ? await this.replay(room, controller) : undefined;
    const players = [...new Set([...(replayed?.players ?? []), ...JSON.parse(result.players)])];
    // If today's rules read the log as another run, then all of its plays are counted, which never flatters it.
    const found = replayed?.progress?.cleared === cleared ? replayed.progress.playsToClear : null;
    return {
      rules: room.rules,
      lastStage: Math.min(stage, run?.lastStage ?? stage),
      cleared,
      playsToClear: playsToClear ?? found ?? result.plays,
      players: JSON.stringify(players),
      partySize: players.length,
      ranked: result.ranked && (replayed?.ranked ?? true),
    };
  }

  /** Returns everyone who played in a table's run, whether today's rules would have kept it ranked, and how far it got. */
  private async replay(
    config: TableConfig,
    controller: GameController,
  ): Promise<{ players: Set<string>; ranked: boolean; progress: Progress | undefined }> {
    const found = { players: new Set<string>(), ranked: true };
    let snapshot = emptySnapshot(controller, tableOptions(config));
    for await (const { entry } of this.logging.journal.read(config.id, 0)) {
      snapshot = readEntry(controller, snapshot, entry);
      found.ranked &&= snapshot.state.ranked;
      if (controller.status(snapshot.state).run?.plays) for (const each of playersOf(snapshot)) found.players.add(each);
      await setImmediate();
    }
    return { ...found, progress: snapshot.progress };
  }
}
