import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeArchive } from "@boxman/packs/archive";
import { afterAll, beforeAll, expect, it } from "vitest";
import { BONUS, refusalOf, ship } from "../../test/designing.ts";
import { bet } from "../../test/play.ts";
import { boxman } from "../../test/server-process.ts";
import { PASSWORD, TestServer } from "../../test/test-server.ts";
import { MODELS, pagesOf } from "../database/rows.ts";
import { deletedTablePruner } from "./deletion.ts";
import { USER_COLUMNS } from "./user-data.ts";

const LEAVE = { type: "LEAVE_TABLE" };
const FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0";

let server: TestServer;
/** Where the other players are. On PostgreSQL it is a second server. */
let tables: TestServer;

beforeAll(async () => {
  server = await TestServer.start();
  tables = await server.peer();
});
afterAll(() => server.stop());

const remove = async (user, password = PASSWORD, sending = {}) =>
  (await user.send("POST", "/api/auth/delete-user", { body: { password, confirm: true }, ...sending })).body.code ??
  "ok";

it("downloads and deletes every column of the schema that refers to a user", () => {
  const schema = readFileSync(new URL("../../../../prisma/schema.prisma", import.meta.url), "utf8");
  const columns = Array.from(schema.matchAll(/^model (\w+) \{(.*?)^\}/gms), ([, model, body]) => {
    const related = body.matchAll(/ User\?? +@relation\(.*?fields: \[(\w+)\]/g);
    const named = body.matchAll(
      /^ +(\w*(?:user|owner|author|actor|editor|reporter|reference|[a-z]By)(?:Id)?) +String/gim,
    );
    return [...related, ...named].map(([, column]) => `${model}.${column}`.toLowerCase());
  }).flat();
  const covered = USER_COLUMNS.filter(({ download }) => download).map(({ model, column }) =>
    `${model}.${column}`.toLowerCase(),
  );
  expect(columns).toContain("apikey.referenceid");
  expect(columns.filter((column) => !covered.includes(column))).toEqual([]);
});

it("keeps the last admin, also when the last two leave at once", async () => {
  const admins = [await server.user("admin"), await tables.user("admin")];
  expect((await Promise.all(admins.map((admin) => remove(admin)))).toSorted()).toEqual(["LAST_ADMIN", "ok"]);
  expect(await server.services.db.user.count({ where: { role: "admin" } })).toBe(1);
});

it("lists an account's sessions without their tokens, and ends only its own", async () => {
  const [user, other, phone, laptop] = [
    await server.user("player"),
    await server.user("player"),
    server.visitor(),
    server.visitor(),
  ];
  const body = { email: user.email, password: PASSWORD };
  await phone.ok("POST", "/api/auth/sign-in/email", { body });
  await laptop.ok("POST", "/api/auth/sign-in/email", { body, headers: { "user-agent": FIREFOX } });
  const sessions = await user.api.account.sessions.query();
  expect(sessions).toMatchObject([
    { current: true },
    { device: "Firefox on Linux", address: "127.0.0.1" },
    { device: null },
  ]);
  expect(JSON.stringify(sessions)).not.toContain(laptop.cookie.match(/=(\w+)/)[1]);
  const signedIn = () =>
    Promise.all([user, laptop, phone].map(async ({ api }) => Boolean(await api.account.me.query())));
  await other.api.account.endSessions.mutate({ id: sessions[2].id });
  await user.api.account.endSessions.mutate({ id: sessions[1].id });
  expect(await signedIn()).toEqual([true, false, true]);
  await user.api.account.endSessions.mutate({});
  expect(await signedIn()).toEqual([true, false, false]);
});

it("gives an account its data and then deletes it, while the tables of others play on and verify", async () => {
  const { db, journal } = server.services;
  const [user, friend] = [await server.user("designer", "Zelda"), await tables.user("guest")];
  const { key } = await user.ok("POST", "/api/auth/api-key/create", { body: { name: "laptop" } });
  await user.ok("POST", "/api/packs", {
    body: writeArchive({ "pack.json": '{"name": "bells", "version": "1.0.0", "game": "craps"}' }),
  });
  await user.api.reports.file.mutate({ kind: "name", subject: "Vile", reason: "Rude" });
  await ship(user.api, { [BONUS]: 77, "value:standard:craps.run.cores": 0 });
  const alone = await user.open({ player: "Zelda" });
  const finished = await user.open({ player: "Zelda", mode: "run" });
  const stranger = await tables.visitor().join(finished.id, "Bo");
  for (const action of [bet("pass"), { type: "ROLL" }, LEAVE]) await user.act(finished, action);
  await friend.act(stranger, LEAVE);
  const playing = await friend.open({ mode: "run" });
  await user.act(await user.join(playing.id, "Zelda"), bet("field"));
  const watching = await friend.watch(playing);
  const namesake = await friend.open({ player: "Zelda" });

  const data = await user.ok("GET", "/api/auth/data");
  expect(data).toMatchObject({
    account: { name: "Zelda", email: user.email, role: "designer" },
    apiKeys: [{ name: "laptop" }],
    packs: [{ name: "bells", versions: [{ version: "1.0.0" }] }],
    reports: [{ subject: "vile" }],
    publications: [{ note: "A note" }],
    changesToAccount: [{ action: "user.role" }],
  });
  expect(data.seats.map(({ roomId }) => roomId).toSorted()).toEqual([alone.id, finished.id, playing.id].toSorted());
  expect(JSON.stringify(data)).not.toMatch(/"(seed|token|tokenKey|password|key|secret|snapshot)"/);

  const script = server.visitor();
  expect((await script.send("GET", "/api/auth/data", { token: key })).status).toBe(403);
  expect([await remove(script, PASSWORD, { token: key }), await remove(user, "wrong")]).toEqual([
    "FORBIDDEN",
    "INVALID_PASSWORD",
  ]);
  expect(await remove(user)).toBe("ok");
  expect([user.cookie, await refusalOf(user.api.history.tables.query())]).toEqual(["", "UNAUTHENTICATED"]);
  for (const model of MODELS) {
    for await (const rows of pagesOf(db, model)) {
      const text = rows
        .flatMap(Object.values)
        .filter((value) => typeof value === "string")
        .join();
      expect(
        [user.id, user.email].filter((trace) => text.includes(trace)),
        model,
      ).toEqual([]);
    }
  }

  await expect.poll(() => JSON.stringify(watching.frame)).not.toContain("Zelda");
  await expect.poll(async () => JSON.stringify(await friend.api.rooms.replay.query(finished))).not.toContain("Zelda");
  const [{ players }] = await friend.api.history.bestRuns.query({ game: "craps", partySize: 2 });
  expect(players.toSorted()).toEqual(["Bo", "Former player #1"]);
  expect((await friend.look(namesake)).player).toBe("Zelda");
  expect(await friend.ok("GET", "/api/packs/bells")).toMatchObject({ owner: "A deleted account", withdrawn: false });
  for (const action of [bet("pass"), { type: "ROLL" }, LEAVE]) await friend.act(playing, action);

  while (await deletedTablePruner(journal)(db, 1));
  expect(await db.room.count({ where: { id: alone.id } })).toBe(0);
  for (const { id, token } of [stranger, playing]) {
    const file = join(server.place.dataFolder, "record.json");
    writeFileSync(file, JSON.stringify(await friend.ok("GET", `/api/rooms/${id}/record`, { token })));
    expect(await boxman(server.place, ["verify", file])).toMatchObject({ status: 0 });
  }
});

it("deletes a guest, who has no password to give", async () => {
  const guest = await server.user("guest");
  await guest.open();
  expect((await guest.send("POST", "/api/auth/delete-user", { body: {} })).status).toBe(400);
  expect(await remove(guest, "")).toBe("ok");
  expect(await server.services.db.user.count({ where: { id: guest.id } })).toBe(0);
});
