import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { bet } from "../../test/play.ts";
import { PASSWORD, TestServer } from "../../test/test-server.ts";
import { guestPruner, pruneSessions } from "./pruning.ts";

const DAY_MS = 86_400_000;

let server: TestServer;

beforeAll(async () => {
  server = await TestServer.start();
});
afterAll(() => server.stop());

const refusal = (code: string) => ({ data: { refusal: code } });
const signIn = (visitor, email, password = PASSWORD) =>
  visitor.send("POST", "/api/auth/sign-in/email", { body: { email, password } });

it("makes one admin with the link of the first start, and then prints none", async () => {
  const token = new URL(server.running.setupLink).searchParams.get("token");
  const [guest, ...players] = [await server.user("guest"), await server.user("player"), await server.user("player")];
  await expect(guest.api.account.claimAdmin.mutate({ token })).rejects.toMatchObject(refusal("FORBIDDEN"));
  await expect(players[0].api.account.claimAdmin.mutate({ token: "guess" })).rejects.toMatchObject(
    refusal("FORBIDDEN_LINK"),
  );
  await Promise.allSettled(players.map(({ api }) => api.account.claimAdmin.mutate({ token })));
  const users = await Promise.all(players.map(({ api }) => api.account.me.query()));
  expect(users.map(({ role }) => role).toSorted()).toEqual(["admin", "player"]);

  const admin = users.find(({ role }) => role === "admin");
  await expect(server.services.people.setRole(null, admin.id, "player")).rejects.toMatchObject({ code: "LAST_ADMIN" });
  await expect(server.services.people.setBan(null, admin.id, "No")).rejects.toMatchObject({ code: "LAST_ADMIN" });
  await server.restart();
  expect(server.running.setupLink).toBeUndefined();
  expect(await Promise.all(players.map(({ api }) => api.account.me.query()))).toEqual(users);
});

it("lets nobody give themselves a role", async () => {
  const visitor = server.visitor();
  const body = { name: "Eve", email: "eve@example.com", password: PASSWORD };
  await visitor.send("POST", "/api/auth/sign-up/email", { body: { ...body, role: "admin" } });
  await visitor.send("POST", "/api/auth/sign-up/email", { body });
  await visitor.send("POST", "/api/auth/update-user", { body: { role: "admin" } });
  expect(await visitor.api.account.me.query()).toMatchObject({ name: "Eve", role: "player" });
});

it.each(["", " ", "x".repeat(65), "a\u001b[2Jb", "a\0"])("refuses the name %j", async (name) => {
  const body = { name, email: "named@example.com", password: PASSWORD };
  expect((await server.visitor().send("POST", "/api/auth/sign-up/email", { body })).status).toBe(400);
});

it("says in plain words what is wrong with an email address that a browser would accept", async () => {
  const body = { name: "Ann", email: "ann@example", password: PASSWORD };
  expect(await server.visitor().send("POST", "/api/auth/sign-up/email", { body })).toMatchObject({
    status: 400,
    body: { message: "email: must be an address such as name@example.com" },
  });
});

it("refuses what neither database should hold, and stores no field that it does not use", async () => {
  const user = await server.user("player");
  const account = { name: "Bo", email: "bo@example.com", password: PASSWORD };
  for (const [path, body] of [
    ["sign-up/email", { ...account, email: `${"b".repeat(3_000)}@example.com` }],
    ["update-user", { name: 5 }],
    ["update-user", { name: null }],
    ["api-key/create", { name: "a\0b" }],
    ["api-key/delete", { keyId: "a\0" }],
  ]) {
    const answer = await user.send("POST", `/api/auth/${path}`, { body });
    expect(answer, path).toMatchObject({ status: 400, body: { code: "INVALID_REQUEST" } });
  }
  expect((await user.send("POST", "/api/auth/reset-password", { body: {} })).body.code).toBe("NOT_FOUND");
  expect((await user.ok("POST", "/api/auth/api-key/create", { body: { prefix: "mine" } })).key).toMatch(/^bxm_/);
  const made = await user.ok("POST", "/api/auth/sign-up/email", { body: { ...account, image: "\0" } });
  expect(made.user.image).toBeNull();
});

it("serves a script, which names no origin and no content type", async () => {
  const { cookie } = await server.user("player");
  const sending = { method: "POST", headers: { cookie, connection: "close" }, body: '{"name": "script"}' };
  const answer = await fetch(`${server.url}/api/auth/api-key/create`, sending);
  expect(await answer.json()).toMatchObject({ name: "script" });
});

it("changes a name and a password, and lists the keys", async () => {
  const user = await server.user("player");
  await user.ok("POST", "/api/auth/update-user", { body: { name: "Cy" } });
  const body = { currentPassword: PASSWORD, newPassword: "a new password", revokeOtherSessions: true };
  await user.ok("POST", "/api/auth/change-password", { body });
  await user.ok("POST", "/api/auth/api-key/create", { body: { name: "laptop" } });
  expect(await user.api.account.me.query()).toMatchObject({ name: "Cy" });
  expect((await user.ok("GET", "/api/auth/api-key/list")).apiKeys).toMatchObject([{ name: "laptop" }]);
  expect((await signIn(server.visitor(), user.email, "a new password")).status).toBe(200);
});

it("renews the cookie with the session, so that someone who keeps coming back is never signed out", async () => {
  const guest = await server.user("guest");
  const where = { userId: guest.id };
  const expiresAt = new Date(Date.now() + DAY_MS);
  await server.services.db.session.updateMany({ where, data: { expiresAt } });
  // A socket can set no cookie, so it must leave the renewal to a request that can.
  await guest.connect().account.me.query();
  const { headers } = await guest.send("GET", "/api/trpc/account.me");
  expect(headers.getSetCookie()).toEqual([expect.stringContaining(`Max-Age=${(90 * DAY_MS) / 1000};`)]);
  expect(await server.services.db.session.count({ where: { ...where, expiresAt: { gt: expiresAt } } })).toBe(1);
});

describe("when the database fails", () => {
  async function without(table: string, work: () => Promise<unknown>) {
    const { db, log } = server.services;
    const { level } = log;
    log.level = "silent";
    await db.$executeRawUnsafe(`ALTER TABLE "${table}" RENAME TO gone`);
    try {
      return await work();
    } finally {
      await db.$executeRawUnsafe(`ALTER TABLE gone RENAME TO "${table}"`);
      log.level = level;
    }
  }

  it("says to try again, and not that a session or a key is invalid", async () => {
    const user = await server.user("player");
    const { key } = await user.ok("POST", "/api/auth/api-key/create");
    const unavailable = { status: 503, body: { code: "UNAVAILABLE" } };
    expect(await without("Session", () => user.send("GET", "/api/auth/api-key/list"))).toMatchObject(unavailable);
    expect(await without("Apikey", () => user.send("POST", "/api/packs", { token: key }))).toMatchObject(unavailable);
  });

  it("frees the address of a sign-up that stopped before its password was stored, and no other", async () => {
    const { db } = server.services;
    const signUp = (email) =>
      server.visitor().send("POST", "/api/auth/sign-up/email", { body: { name: "Di", email, password: PASSWORD } });
    const whole = await server.user("player");
    await db.session.deleteMany({ where: { userId: whole.id } });
    await db.user.create({ data: { id: "half", name: "Di", email: "di@example.com" } });
    await db.user.updateMany({ data: { createdAt: new Date(Date.now() - 60_000) } });
    expect([(await signUp("Di@example.com")).status, (await signUp(whole.email)).status]).toEqual([200, 422]);
  });
});

it("prunes expired sessions, and the guests with no session left who never played and are not banned", async () => {
  const { db, people } = server.services;
  const guests = await Promise.all([1, 2, 3, 4, 5].map(() => server.user("guest")));
  const [passing, played, barred, present, signedOut] = guests;
  await signedOut.ok("POST", "/api/auth/sign-out");
  const player = await server.user("player");
  await played.open();
  await people.setBan(null, barred.id, "Spam");
  const ids = [...guests, player].map(({ id }) => id);
  await db.user.updateMany({ where: { id: { in: ids } }, data: { createdAt: new Date(0) } });
  await db.session.updateMany({ where: { userId: { in: ids, not: present.id } }, data: { expiresAt: new Date(0) } });

  for (const prune of [pruneSessions, guestPruner()]) while (await prune(db, 3));
  expect(await db.session.findMany({ where: { userId: { in: ids } } })).toMatchObject([{ userId: present.id }]);
  const left = await db.user.findMany({ where: { id: { in: ids } } });
  expect(ids.filter((id) => !left.some((user) => user.id === id))).toEqual([passing.id, signedOut.id]);
});

it("keeps a guest's seat and history when they sign up, and gives the seat back on another device", async () => {
  const guest = await server.user("guest");
  expect(await guest.api.account.me.query()).toMatchObject({ role: "guest" });
  const { id } = await guest.open();
  await guest.ok("POST", "/api/auth/sign-up/email", {
    body: { name: "Ann", email: "ann@example.com", password: PASSWORD },
  });
  const phone = server.visitor();
  expect(await phone.api.rooms.seat.query({ id })).toBeNull();
  await signIn(phone, "ann@example.com");
  const { token } = await phone.api.rooms.seat.query({ id });
  expect((await phone.act({ id, token }, bet("pass"))).player).toBe("Ann");
  expect((await phone.api.history.tables.query()).tables).toMatchObject([{ id, closed: false }]);
});

it("stops a banned user's session, sign-in and seats at once, until the ban is lifted", async () => {
  const user = await server.user("player");
  const seat = await user.open();
  const socket = user.connect();
  await socket.account.me.query();
  await server.services.people.setBan(null, user.id, "Cheating");
  await expect(socket.account.me.query()).rejects.toThrow("This account is banned: Cheating");
  await expect(socket.rooms.act.mutate({ ...seat, action: bet("pass") })).rejects.toMatchObject(refusal("BANNED"));
  expect(await server.visitor().attempt(seat, bet("pass"))).toMatchObject({ status: 403, body: { code: "BANNED" } });
  expect(await signIn(server.visitor(), user.email)).toMatchObject({ status: 403, body: { code: "BANNED" } });
  await server.services.people.setBan(null, user.id, null);
  expect((await user.attempt(seat, bet("pass"))).status).toBe(200);
});

it("knows an API key's owner for more than ten requests, but never as staff, and not once it is deleted", async () => {
  const designer = await server.user("designer");
  const { id, key } = await designer.ok("POST", "/api/auth/api-key/create", { body: { name: "laptop" } });
  const me = () => server.visitor().send("GET", "/api/trpc/account.me", { token: key });
  for (let request = 0; request < 12; request++) {
    expect((await me()).body.result.data).toMatchObject({ id: designer.id, role: "player" });
  }
  await designer.ok("POST", "/api/auth/api-key/delete", { body: { keyId: id } });
  expect((await me()).status).toBe(401);
  expect((await (await server.user("guest")).send("POST", "/api/auth/api-key/create", { body: {} })).status).toBe(403);
});

it("signs a user out everywhere when their password is reset", async () => {
  const user = await server.user("player");
  await server.services.people.resetPassword(null, user.id, "a new password");
  expect(await user.api.account.me.query()).toBeNull();
  expect((await signIn(user, user.email)).status).toBe(401);
  expect((await signIn(user, user.email, "a new password")).status).toBe(200);
});
