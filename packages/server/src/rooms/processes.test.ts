import type { CrapsView } from "@boxman/craps";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { POSTGRES, sql } from "../../test/place.ts";
import { bet, publish } from "../../test/play.ts";
import { TestServer } from "../../test/test-server.ts";
import type { Visitor } from "../../test/visitor.ts";

describe.runIf(POSTGRES)("two servers on one PostgreSQL", () => {
  let one: TestServer, two: TestServer;
  let here: Visitor, there: Visitor;

  beforeAll(async () => {
    const environment = { BOXMAN_LOG_LEVEL: "silent", BOXMAN_LIMITS: "signInsPerMinute=4" };
    one = await TestServer.start({ environment });
    two = await one.peer();
    [here, there] = [one.visitor(), two.visitor()];
  });
  afterAll(() => one.stop());

  it("show each other's players, moves and presence", async () => {
    const ann = await here.open();
    const annSees = await here.watch<CrapsView>(ann);
    const bo = await there.join(ann.id, "Bo");
    const boSees = await there.watch<CrapsView>(bo);
    await there.act(bo, bet("pass"));
    await expect.poll(() => annSees.frame.view.seats.at(-1).positions).toMatchObject([{ betId: "pass" }]);
    await expect
      .poll(() => [annSees, boSees].map(({ frame }) => frame.room.present))
      .toEqual(Array(2).fill(["Ann", "Bo"]));
    boSees.stop();
    await expect.poll(() => annSees.frame.room.present).toEqual(["Ann"]);
  });

  it("announce a move only to another process at which its table is being watched", async () => {
    const heard = [];
    onTestFinished(two.services.bus.on("moved", ({ room }) => heard.push(room)));
    const announced = async () => (await one.services.metrics.announcements.get()).values[0].value;
    const [own, shared] = [await here.open(), await here.open()];
    await here.watch(own);
    await expect.poll(async () => (await there.look(own)).room.present).toEqual(["Ann"]);
    const watching = await there.watch(shared);
    await expect.poll(async () => (await here.look(shared)).room.present).toEqual(["Ann"]);
    const before = await announced();
    for (const seat of [own, shared]) await here.act(seat, bet("field"));
    await expect.poll(() => watching.frame.seq).toBe(2);
    watching.stop();
    await expect.poll(async () => (await here.look(shared)).room.present).toEqual([]);
    await here.act(shared, bet("field"));
    expect([heard, (await announced()) - before]).toEqual([[shared.id], 1]);
    expect((await there.look(own)).seq).toBe(2);
  });

  it("forget a holder that has died", async () => {
    const ann = await here.open();
    await here.join(ann.id, "Bo");
    const where = { id: ann.id };
    await one.services.db.room.update({ where, data: { holders: '{"boxman_gone": ["Bo"]}' } });
    expect((await here.look(ann)).room.present).toEqual([]);
    await here.watch(ann);
    const holders = async () => JSON.parse((await one.services.db.room.findUnique({ where })).holders);
    await expect.poll(holders).toEqual({ [one.services.store.process]: ["Ann"] });
  });

  it("list a holder again that was cut off and taken for dead", async () => {
    const ann = await here.open();
    const [annSees, boSees] = [await here.watch(ann), await there.watch(await there.join(ann.id, "Bo"))];
    await expect.poll(() => annSees.frame.room.present).toEqual(["Ann", "Bo"]);
    const listener = `FROM pg_stat_activity WHERE application_name = '${two.services.store.process}'`;
    await sql(one.place.databaseUrl, `SELECT pg_terminate_backend(pid, 5000) ${listener}`);
    one.services.rooms.loaded.get(ann.id).presence.sweep();
    const { seq } = await here.act(ann, bet("field"));
    await expect.poll(() => [boSees.frame.seq, annSees.frame.room.present]).toEqual([seq, ["Ann", "Bo"]]);
  });

  it("refuse a move at a table that another process has closed and archived", async () => {
    const ann = await here.open();
    await there.act(ann, bet("field"));
    await here.api.rooms.close.mutate(ann);
    await one.services.archiver.archive(ann.id);
    expect((await there.attempt(ann, bet("field"))).body.code).toBe("TABLE_CLOSED");
    expect(await there.look(ann)).toMatchObject({ seq: 3, over: true });
  });

  it("land forty simultaneous bets once each, though every one is sent to both", async () => {
    const ann = await here.open();
    const bets = Array.from({ length: 40 }, (_, n) => ({ ...bet("field"), idempotencyKey: `${n}` }));
    await Promise.all([
      ...bets.map((each) => here.act(ann, each)),
      ...bets.toReversed().map((each) => there.act(ann, each)),
    ]);
    for (const visitor of [here, there]) {
      expect(await visitor.look(ann)).toMatchObject({ seq: 41, view: { seats: [{ bankroll: 600 }, {}] } });
    }
  });

  it("never judge an action by a table that has moved on", async () => {
    const ann = await here.open();
    for (let n = 0; n < 20; n++) {
      await here.act(ann, bet("field"));
      await there.act(ann, { type: "REMOVE_BET", betId: "field" });
    }
    expect((await here.look(ann)).seq).toBe(41);
  });

  it("catch a watcher up on what it missed while their connections were cut", async () => {
    const ann = await here.open();
    const watching = await there.watch(ann);
    const listeners = "FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'";
    await sql(one.place.databaseUrl, `SELECT pg_terminate_backend(pid, 5000) ${listeners}`);
    const { seq } = await here.act(ann, bet("pass"));
    await expect.poll(() => watching.frame.seq).toBe(seq);
  });

  it("play a new release at once, and send a stored deadline's timeout once between them", async () => {
    const release = await publish(one.services, { "craps.pace.betSeconds": 1 });
    const ann = await there.open();
    const bo = await here.join(ann.id, "Bo");
    const [watching] = await Promise.all([here.watch<CrapsView>(bo), there.watch({ id: ann.id })]);
    expect((await here.act(bo, bet("pass"))).room.release).toBe(release);
    await expect.poll(() => watching.frame.view.rolls).toBeGreaterThan(0);
    await here.act(bo, { type: "LEAVE_TABLE" });
    const entries = (await one.services.journal.page(ann.id, 0)).entries.map(({ entry }) => entry);
    const earliness = entries.flatMap(({ steps, at }, n) =>
      steps[0].action.type === "TIMEOUT" ? entries[n - 1].waiting.until - at : [],
    );
    expect(Math.max(...earliness)).toBeLessThan(5);
  });

  it("share sessions, bans, benchings and rate limits", async () => {
    const user = await one.user("player");
    user.url = two.url;
    const seat = await user.open();
    await user.act(seat, { type: "EQUIP_CHIP", productId: "craps/six-appeal" });
    await one.services.benchings.bench(null, "craps/six-appeal", "An exploit");
    await expect.poll(async () => (await user.look<CrapsView>(seat)).view.seats[0].slots).toEqual([]);
    await one.services.people.setBan(null, user.id, "Cheating");
    await expect.poll(async () => (await there.attempt(seat, { type: "NOTHING" })).body.code).toBe("BANNED");

    const statuses = [];
    for (const visitor of [there, here, there, here]) {
      const body = { email: "nobody@example.com", password: "not a password" };
      statuses.push((await visitor.send("POST", "/api/auth/sign-in/email", { body })).status);
    }
    expect(statuses).toEqual([401, 401, 401, 429]);
  });
});
