import { createHmac } from "node:crypto";
import { afterAll, beforeAll, expect, it } from "vitest";
import { bet } from "../../test/play.ts";
import { PASSWORD, TestServer } from "../../test/test-server.ts";
import { MAX_SUBSCRIPTIONS_PER_SOCKET } from "../limits.ts";

let server: TestServer;
/** Where the moves are sent. On PostgreSQL it is a second server, which is told nothing about sign-outs. */
let tables: TestServer;

beforeAll(async () => {
  server = await TestServer.start();
  tables = await server.peer();
});
afterAll(() => server.stop());

const SIGNED_OUT = { data: { refusal: "SIGNED_OUT", httpStatus: 401 } };
const CHANGE = { currentPassword: PASSWORD, newPassword: "a new password", revokeOtherSessions: true };

const signIn = (visitor, email, password = PASSWORD) =>
  visitor.ok("POST", "/api/auth/sign-in/email", { body: { email, password } });
const tryBet = async (seat) => (await tables.visitor().attempt(seat, bet("field", 5))).body.code ?? "accepted";
const seatOf = async (visitor, { id }) => ({ id, ...(await visitor.api.rooms.seat.query({ id })) });

it("refuses a seat's token at every door after sign-out, and gives the seat back at the next sign-in", async () => {
  const user = await server.user("player");
  const hosted = await user.open();
  const joined = await user.join((await server.visitor().open()).id, "Bo");
  const stranger = tables.visitor();
  const socket = stranger.connect();
  const { seq } = await socket.rooms.act.mutate({ ...hosted, action: bet("pass") });
  await user.ok("POST", "/api/auth/sign-out");

  for (const api of [socket, stranger.api]) {
    await expect(api.rooms.act.mutate({ ...hosted, action: bet("pass") })).rejects.toMatchObject(SIGNED_OUT);
    await expect(api.rooms.close.mutate(hosted)).rejects.toMatchObject(SIGNED_OUT);
    await expect(api.rooms.get.query(hosted)).rejects.toMatchObject(SIGNED_OUT);
    await expect(api.rooms.events.query(hosted)).rejects.toMatchObject(SIGNED_OUT);
  }
  await expect(stranger.watch(hosted, socket)).rejects.toMatchObject(SIGNED_OUT);
  expect([await tryBet(hosted), await tryBet(joined)]).toEqual(["SIGNED_OUT", "SIGNED_OUT"]);
  expect(await tryBet({ ...hosted, token: hosted.token.replace(/\..*\./, ".") })).toBe("INVALID_TOKEN");
  expect((await stranger.look({ id: hosted.id })).seq).toBe(seq);

  await signIn(user, user.email);
  expect([await tryBet(await seatOf(user, hosted)), await tryBet(hosted)]).toEqual(["accepted", "SIGNED_OUT"]);
});

it("stops the tables of the devices that a password change signs out, and not of the one that made it", async () => {
  const [laptop, phone] = [await server.user("player"), server.visitor()];
  await signIn(phone, laptop.email);
  const onLaptop = await laptop.open();
  const onPhone = await seatOf(phone, onLaptop);
  expect(await tryBet(onPhone)).toBe("accepted");
  await laptop.ok("POST", "/api/auth/change-password", { body: CHANGE });
  expect([await tryBet(onLaptop), await tryBet(onPhone)]).toEqual(["accepted", "SIGNED_OUT"]);
});

it("keeps a guest's token through sign-up and sign-in, until someone else signs in on the device", async () => {
  const [guest, other] = [await server.user("guest"), await server.user("player")];
  const seat = await guest.open();
  await guest.ok("POST", "/api/auth/sign-up/email", {
    body: { name: "Cy", email: "cy@example.com", password: PASSWORD },
  });
  await signIn(guest, "cy@example.com");
  await expect(signIn(guest, other.email, "a wrong password")).rejects.toThrow("401");
  expect(await tryBet(seat)).toBe("accepted");
  await signIn(guest, other.email);
  expect(await tryBet(seat)).toBe("SIGNED_OUT");
});

it("revokes API keys, and the tokens given to them, when a password is reset", async () => {
  const [user, other] = [await server.user("player"), await server.user("player")];
  const { key } = await user.ok("POST", "/api/auth/api-key/create");
  const { key: othersKey } = await other.ok("POST", "/api/auth/api-key/create");
  const open = (token) =>
    server.visitor().send("POST", "/api/rooms", { token, body: { game: "craps", mode: "free", player: "Bot" } });
  const { body: seat } = await open(key);
  await user.ok("POST", "/api/auth/sign-out");
  expect(await tryBet(seat)).toBe("accepted");
  await server.services.people.resetPassword(null, user.id, "a new password");
  expect([await tryBet(seat), (await open(key)).status, (await open(othersKey)).status]).toEqual([
    "SIGNED_OUT",
    401,
    200,
  ]);
});

it("keeps the tokens that name no session: those of callers with no account, and of earlier versions", async () => {
  const user = await server.user("player");
  const { id } = await user.open();
  const { tokenKey } = await server.services.db.room.findUniqueOrThrow({ where: { id } });
  const token = `1.${createHmac("sha256", tokenKey).update("1").digest("base64url").slice(0, 32)}`;
  const anonymous = await server.visitor().join(id, "Bo");
  await user.ok("POST", "/api/auth/sign-out");
  expect([await tryBet({ id, token }), await tryBet(anonymous)]).toEqual(["accepted", "accepted"]);
});

it("applies one socket's actions in the order sent, whichever of their tokens name a session", async () => {
  const ann = await (await server.user("guest")).open();
  const bo = await server.visitor().join(ann.id, "Bo");
  const socket = tables.visitor().connect();
  const answers = await Promise.all(
    Array.from({ length: 40 }, (_, n) => socket.rooms.act.mutate({ ...(n % 3 ? ann : bo), action: bet("field", 5) })),
  );
  expect(answers.map(({ seq }) => seq)).toEqual(answers.map((_, n) => n + 3));
});

it("ends the subscriptions of a device that signs out, and frees their places on its socket", async () => {
  const [leaving, staying] = [await server.user("guest"), await server.user("guest")];
  const seat = await leaving.open();
  const visitor = tables.visitor();
  const socket = visitor.connect();
  const stays = await visitor.watch(await staying.join(seat.id, "Bo"), socket);
  const errors = [];
  const watch = () =>
    new Promise((onData) => socket.rooms.watch.subscribe(seat, { onData, onError: (error) => errors.push(error) }));
  const watchers = await Promise.all(Array.from({ length: MAX_SUBSCRIPTIONS_PER_SOCKET - 1 }, watch));
  await expect.poll(() => stays.frame.room.present).toEqual(["Ann", "Bo"]);

  await leaving.ok("POST", "/api/auth/sign-out");
  await expect.poll(() => errors, { timeout: 15_000 }).toMatchObject(watchers.map(() => SIGNED_OUT));
  await expect.poll(() => stays.frame.room.present).toEqual(["Bo"]);
  expect((await visitor.watch({ id: seat.id }, socket)).frame.player).toBeNull();
});
