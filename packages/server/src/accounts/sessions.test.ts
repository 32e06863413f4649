import { createHash, createHmac } from "node:crypto";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { PASSWORD, TestServer } from "../../test/test-server.ts";

const SECRET = "the first secret of thirty-two characters";
const NEXT_SECRET = "the second secret of thirty-two characters";

let server: TestServer;

beforeEach(async () => {
  server = await TestServer.start();
});
afterEach(() => server.stop());

/** Sends a cookie as a script would, and returns who the server takes it for and the cookies that it sets. */
async function present(cookie: string) {
  const answer = await fetch(`${server.url}/api/trpc/account.me`, { headers: { cookie, connection: "close" } });
  return { id: (await answer.json()).result.data?.id ?? null, cookies: answer.headers.getSetCookie() };
}

/** Makes a session's cookie the way that version 0.1 did, and the way that someone with a leaked secret could. */
async function cookieUnder(secret: string, userId: string) {
  const { token } = await server.services.db.session.findFirstOrThrow({ where: { userId } });
  const tag = createHash("sha256").update(`cookie ${secret}`).digest("hex").slice(0, 6);
  const signature = createHmac("sha256", secret).update(token).digest("base64");
  return `boxman-${tag}.session_token=${encodeURIComponent(`${token}.${signature}`)}`;
}

it.each([
  ["sign-in/email", (email) => ({ email, password: "a new password" })],
  ["sign-up/email", () => ({ name: "Bo", email: "bo@example.com", password: PASSWORD })],
  ["sign-in/anonymous", () => ({})],
])("%s works at the first try on a device that a password change signed out", async (path, bodyFor) => {
  const [laptop, phone] = [await server.user("player"), server.visitor()];
  await phone.ok("POST", "/api/auth/sign-in/email", { body: { email: laptop.email, password: PASSWORD } });
  const change = { currentPassword: PASSWORD, newPassword: "a new password", revokeOtherSessions: true };
  await laptop.ok("POST", "/api/auth/change-password", { body: change });
  // A late answer that deleted the dead cookie could delete the new one instead.
  expect(await present(phone.cookie)).toEqual({ id: null, cookies: [] });

  const { user } = await phone.ok("POST", `/api/auth/${path}`, { body: bodyFor(laptop.email) });
  expect(await phone.api.account.me.query()).toMatchObject({ id: user.id });
  expect(await phone.api.rooms.seat.query(await phone.open())).toMatchObject({ player: "Ann" });
});

it("does not store a User-Agent", async () => {
  const headers = { "user-agent": "x".repeat(15_000) };
  await server.visitor().ok("POST", "/api/auth/sign-in/anonymous", { headers });
  const sessions = await server.services.db.session.findMany();
  expect(sessions.map(({ userAgent }) => userAgent ?? "")).toEqual([""]);
});

it("refuses a cookie that is signed wrongly or has expired", async () => {
  for (const user of [await server.user("guest"), await server.user("player")]) {
    expect((await present(user.cookie)).id).toBe(user.id);
    for (const signature of ["", "AAAA", "%", "%C3%A9".repeat(44)]) {
      expect((await present(user.cookie.replace(/[^.]*$/, signature))).id).toBeNull();
    }
    const expiresAt = new Date(Date.now() - 1);
    await server.services.db.session.updateMany({ where: { userId: user.id }, data: { expiresAt } });
    expect((await present(user.cookie)).id).toBeNull();
  }
});

it("keeps guests and accounts signed in when the site moves to HTTPS, and makes their cookies secure", async () => {
  const users = [await server.user("guest"), await server.user("player")];
  await server.restart({ environment: { BOXMAN_URL: "https://boxman.example" } });
  for (const { id, cookie } of users) {
    const cookies = [
      `__Secure-${cookie}; Max-Age=7776000; Path=/; HttpOnly; SameSite=Lax; Secure`,
      expect.stringContaining(`${cookie.split("=")[0]}=; Max-Age=0;`),
    ];
    expect(await present(cookie)).toEqual({ id, cookies });
    expect(await present(`__Secure-${cookie}`)).toEqual({ id, cookies: [] });
  }
});

describe("a new secret", () => {
  it("keeps a guest, however often it changes while they are away, and they can still sign up", async () => {
    const guest = await server.user("guest");
    const { id } = await guest.open();
    await server.restart({ environment: { BOXMAN_SECRET: SECRET } });
    await server.restart({ environment: { BOXMAN_SECRET: NEXT_SECRET } });
    expect(await guest.connect().account.me.query()).toMatchObject({ id: guest.id });
    const { cookies } = await present(guest.cookie);
    expect(cookies[0].split(";")[0]).toBe(await cookieUnder(NEXT_SECRET, guest.id));
    await guest.ok("POST", "/api/auth/sign-up/email", {
      body: { name: "Ann", email: "a@example.com", password: PASSWORD },
    });
    expect((await guest.api.history.tables.query()).tables).toMatchObject([{ id, seated: true }]);
  });

  it("leaves the old secret and a copy of the database no way into an account", async () => {
    await server.restart({ environment: { BOXMAN_SECRET: SECRET } });
    const admin = await server.user("admin");
    const forged = await cookieUnder(SECRET, admin.id);
    expect((await present(forged)).id).toBe(admin.id);

    await server.restart({ environment: { BOXMAN_SECRET: NEXT_SECRET } });
    const [newName] = (await cookieUnder(NEXT_SECRET, admin.id)).split("=");
    expect((await present(forged)).id).toBeNull();
    expect((await present(forged.replace(/^[^=]*/, newName))).id).toBeNull();
    await admin.ok("POST", "/api/auth/sign-in/email", { body: { email: admin.email, password: PASSWORD } });
    expect((await present(admin.cookie)).id).toBe(admin.id);
  });
});

it("leaves alone the cookie of another server on the same host", async () => {
  const other = await TestServer.start();
  const theirs = await other.user("guest").finally(() => other.stop());
  const ours = await server.user("guest");
  expect(await present(theirs.cookie)).toEqual({ id: null, cookies: [] });
  expect(await present(`${theirs.cookie}; ${ours.cookie}`)).toEqual({ id: ours.id, cookies: [] });
});
