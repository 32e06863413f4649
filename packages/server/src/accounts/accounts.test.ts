import { afterAll, beforeAll, expect, it } from "vitest";
import { bet } from "../../test/play.ts";
import { PASSWORD, TestServer } from "../../test/test-server.ts";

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

it("keeps a guest's seat and history when they sign up, and gives the seat back on another device", async () => {
  const guest = await server.user("guest");
  expect(await guest.api.account.me.query()).toMatchObject({ role: "guest" });
  const { id, token } = await guest.open();
  await guest.ok("POST", "/api/auth/sign-up/email", {
    body: { name: "Ann", email: "ann@example.com", password: PASSWORD },
  });
  const phone = server.visitor();
  expect(await phone.api.rooms.seat.query({ id })).toBeNull();
  await signIn(phone, "ann@example.com");
  expect(await phone.api.rooms.seat.query({ id })).toEqual({ player: "Ann", token });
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
