import { afterEach, beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { newPlace, type Place, POSTGRES, sql } from "../../test/place.ts";
import { createLog } from "../log.ts";
import { refusalFor } from "../refusals.ts";
import { CHANNEL } from "./bus.ts";
import { openStore } from "./open.ts";
import type { Store } from "./store.ts";

const log = createLog("silent");

describe.runIf(POSTGRES)("PostgreSQL", () => {
  let place: Place;
  let here: Store;
  let there: Store;
  let heard: string[];

  beforeEach(async () => {
    place = await newPlace();
    [here, there] = [await openStore(place, "serve", log), await openStore(place, "serve", log)];
    heard = [];
    there.bus.on("job", (id) => heard.push(id));
  });
  afterEach(async () => {
    await Promise.all([here.close(), there.close()]);
    await place.remove();
  });

  it("carries a burst of messages in order, and the last word is the last said", async () => {
    const burst = Array.from({ length: 3_000 }, (_, n) => `"{${n},\\}"`);
    for (const id of [...burst, "in", "out", "in"]) here.bus.publish("job", id);
    await expect.poll(() => heard).toEqual([...burst, "out", "in"]);
  });

  it("has the database time out its statements, its waits for locks and its abandoned transactions", async () => {
    const settings = await here.db.$queryRaw`SELECT current_setting('statement_timeout') AS statement,
      current_setting('lock_timeout') AS lock, current_setting('idle_in_transaction_session_timeout') AS idle`;
    expect(settings).toEqual([{ statement: "30s", lock: "5s", idle: "15s" }]);
  });

  it("reports a transaction that the database has ended as unavailable, and goes on", async () => {
    const abandoned = here.db.$transaction(async (tx) => {
      await tx.$executeRaw`SET LOCAL idle_in_transaction_session_timeout = 1`;
      const idle = "FROM pg_stat_activity WHERE datname = current_database() AND state = 'idle in transaction'";
      await expect.poll(() => sql(place.databaseUrl, `SELECT pid ${idle}`)).toEqual([]);
      await tx.setting.count();
    });
    expect(await abandoned.catch(refusalFor)).toMatchObject({ code: "UNAVAILABLE" });
    expect(await here.db.setting.count()).toBe(0);
  });

  it("ignores a notification on its channel that is not its own", async () => {
    await sql(place.databaseUrl, `NOTIFY ${CHANNEL}; NOTIFY ${CHANNEL}, '5'; NOTIFY ${CHANNEL}, '["error"]'`);
    here.bus.publish("job", "after");
    await expect.poll(() => heard).toEqual(["after"]);
  });

  it("listens again after its connection is cut, and says that messages may have been missed", async () => {
    let gaps = 0;
    there.bus.on("gap", () => gaps++);
    const listeners = "FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'";
    await sql(place.databaseUrl, `SELECT pg_terminate_backend(pid) ${listeners}`);
    await expect.poll(() => gaps).toBe(1);
    here.bus.publish("job", "after");
    await expect.poll(() => heard).toEqual(["after"]);
  });

  it("blames the caller, and not the database, for a value that it cannot hold", async () => {
    for (const query of [
      here.db.setting.findUnique({ where: { key: "a\0" } }),
      here.db.publication.findUnique({ where: { number: 2 ** 40 } }),
      here.db.$queryRaw`SELECT ${"a\0"}::text`,
    ]) {
      expect(await query.catch(refusalFor)).toMatchObject({ status: 400, code: "INVALID_REQUEST" });
    }
  });

  it("keeps its tables in the role's own schema, where it has one", async () => {
    const own = await newPlace();
    onTestFinished(() => own.remove());
    await sql(own.databaseUrl, "CREATE SCHEMA AUTHORIZATION CURRENT_USER");
    const store = await openStore(own, "serve", log);
    const user = { id: "ann", name: "Ann", email: "ann@example.com", role: "admin" } as const;
    expect(await store.db.user.create({ data: user }).finally(() => store.close())).toMatchObject(user);
  });

  it("refuses a database that could not hold every name", async () => {
    const url = new URL(place.databaseUrl);
    const name = `${url.pathname.slice(1)}_latin`;
    await sql(POSTGRES, `CREATE DATABASE ${name} ENCODING LATIN1 LOCALE 'C' TEMPLATE template0`);
    const opening = openStore({ ...place, databaseUrl: new URL(`/${name}`, url).href }, "serve", log);
    await expect(opening.finally(() => sql(POSTGRES, `DROP DATABASE ${name}`))).rejects.toThrow("encoding is LATIN1");
  });
});
