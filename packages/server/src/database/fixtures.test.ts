import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, it, onTestFinished } from "vitest";
import { auditLogs } from "../../test/audit-logs.ts";
import { type Expected, FIXTURES, outcomeOf } from "../../test/fixture.ts";
import { newPlace, POSTGRES } from "../../test/place.ts";
import { PASSWORD, TestServer } from "../../test/test-server.ts";
import { createLog } from "../log.ts";
import { restoreBackup, writeBackup } from "./backup.ts";
import { openStore } from "./open.ts";

const log = createLog("silent");
const versions = readdirSync(FIXTURES).flatMap((file) => /^(.+)\.db\.gz$/.exec(file)?.[1] ?? []);

/** The fixture, migrated, and moved to PostgreSQL when that is what is being tested. */
async function unpack(version: string) {
  const place = await newPlace(null);
  onTestFinished(() => place.remove());
  writeFileSync(join(place.dataFolder, "boxman.db"), gunzipSync(readFileSync(new URL(`${version}.db.gz`, FIXTURES))));
  const store = await openStore(place, "serve", log);
  const backup = join(place.dataFolder, "backup");
  await writeBackup(store, backup).finally(() => store.close());
  if (!POSTGRES) return place;
  const moved = await newPlace();
  onTestFinished(() => moved.remove());
  await restoreBackup(backup, () => openStore(moved, "serve", log));
  return moved;
}

it.each(versions)(
  "opens the database of version %s, replays its logs to the same results, and plays on",
  async (version) => {
    const { email, tables }: Expected = JSON.parse(readFileSync(new URL(`${version}.json`, FIXTURES), "utf8"));
    const place = await unpack(version);
    const audited = await auditLogs(place);
    expect(tables.map(({ id }) => outcomeOf(audited.get(id).snapshot))).toEqual(tables.map(({ outcome }) => outcome));

    const server = await TestServer.start({ place });
    try {
      const visitor = server.visitor();
      await visitor.ok("POST", "/api/auth/sign-in/email", { body: { email, password: PASSWORD } });
      expect((await visitor.api.history.tables.query()).tables).toHaveLength(tables.length);
      for (const table of tables) {
        const { seq, moves, over } = await visitor.look(table);
        expect([seq, over]).toEqual([table.outcome.seq, table.outcome.closed]);
        if (!over) expect((await visitor.act(table, moves.find(({ enabled }) => enabled).action)).seq).toBe(seq + 1);
      }
      await visitor.open({ mode: "run" });
    } finally {
      await server.stop();
    }
  },
);
