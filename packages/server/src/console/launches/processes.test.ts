import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { expect, it, onTestFinished, vi } from "vitest";
import { BONUS, draftWith } from "../../../test/designing.ts";
import { newPlace, POSTGRES, sql } from "../../../test/place.ts";
import { ServerProcess } from "../../../test/server-process.ts";
import { Visitor } from "../../../test/visitor.ts";

/** Starts a process under each name, which PostgreSQL shows beside its connections, and signs up an admin. */
async function start(names: readonly string[]) {
  const place = await newPlace();
  const servers = [];
  onTestFinished(async () => {
    await Promise.all(servers.map((server) => server.kill()));
    await place.remove();
  });
  for (const name of names) servers.push(await ServerProcess.start(place, { PGAPPNAME: name }));
  return { place, servers, admin: await servers[0].firstAdmin() };
}

/** Schedules a release for soon. It allows longer each time that a slow machine lets the moment pass. */
async function scheduleSoon({ api }: Visitor, bonus: number): Promise<number> {
  const draft = await draftWith(api, { [BONUS]: bonus });
  for (let wait = 1000; ; wait *= 2) {
    const at = Date.now() + wait;
    const refusal = await api.console.launches.create.mutate({ ...draft, note: "Due", at }).then(
      () => null,
      (error) => error,
    );
    if (!refusal) return at;
    if (!/has passed/.test(refusal.message)) throw refusal;
  }
}

/** Waits for this many releases to have fired, gives every clock another tick, and checks that none fired twice. */
async function expectFired({ url }: ServerProcess, { cookie }: Visitor, count: number) {
  const { releases, people, launches } = Object.assign(new Visitor(url), { cookie }).api.console;
  await expect.poll(async () => (await releases.live.query()).number).toBe(1 + count);
  await sleep(1200);
  const { entries } = await people.audit.query({ area: "release" });
  const times = (action) => entries.filter((entry) => entry.action === `release.${action}`).length;
  expect([times("fire"), times("publish"), times("stop")]).toEqual([count, 1 + count, 0]);
  expect(await launches.list.query()).toEqual([]);
}

it.runIf(!POSTGRES)("fires a schedule once when the server is killed at that moment and started again", async () => {
  const { servers, admin } = await start(["only"]);
  const [server] = servers;
  await sleep((await scheduleSoon(admin, 60)) - Date.now());
  await server.kill();
  await server.start();
  await expectFired(server, admin, 1);
});

it.runIf(POSTGRES)(
  "fires a schedule once when two processes race, and when the winner is killed before it commits",
  async () => {
    const { place, servers, admin } = await start(["0", "1"]);
    const blocker = new pg.Client(place.databaseUrl);
    await blocker.connect();
    onTestFinished(() => blocker.end());
    const waiting = () =>
      sql(
        place.databaseUrl,
        `SELECT application_name AS name, query FROM pg_stat_activity
       WHERE datname = current_database() AND wait_event_type = 'Lock'`,
      );
    for (const [round, kills] of [false, true].entries()) {
      // Only firing inserts a publication, and it does so after its other writes. The winner waits there, for the row that
      // this transaction has inserted, and the other process waits for the winner.
      await blocker.query("BEGIN");
      await blocker.query(
        `INSERT INTO "Publication" ("number", "releaseId", "note") SELECT ${round + 2}, "id", '' FROM "Release" LIMIT 1`,
      );
      await scheduleSoon(admin, 60 + round);
      const winner = await vi.waitFor(
        async () => {
          const blocked = await waiting();
          expect(new Set(blocked.map(({ name }) => name)).size).toBe(2);
          return Number(blocked.find(({ query }) => query.startsWith("INSERT")).name);
        },
        { timeout: 30_000, interval: 100 },
      );
      if (kills) await servers[winner].kill();
      await blocker.query("ROLLBACK");
      if (kills) await servers[winner].start();
      await expectFired(servers[1 - winner], admin, round + 1);
    }
  },
);
