import { Stream } from "@boxman/engine";
import { writeArchive } from "@boxman/packs/archive";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { refusalOf } from "../../test/designing.ts";
import { anyMove, bet, publish } from "../../test/play.ts";
import { PASSWORD, TestServer } from "../../test/test-server.ts";
import type { Api, Visitor } from "../../test/visitor.ts";

const LEAVE = { type: "LEAVE_TABLE" };

let server: TestServer;
/** Where the players are. On PostgreSQL it is a second server. */
let tables: TestServer;
let admin: Visitor;
let moderation: Api["console"]["moderation"];

beforeAll(async () => {
  server = await TestServer.start();
  tables = await server.peer();
  admin = await server.user("admin");
  moderation = admin.api.console.moderation;
  await publish(server.services, { "craps.run.cores": 0 });
});
afterAll(() => server.stop());

const audited = async () => (await admin.api.console.people.audit.query({ area: "moderation" })).entries;

async function setHidden(name: string, hidden: boolean) {
  await moderation.setNameHidden.mutate({ name, hidden });
  await expect.poll(() => tables.services.names.shown(name) !== name).toBe(hidden);
  return tables.services.names.shown(name);
}

describe("a hidden name", () => {
  it.each([
    ["craps", "run", "bettor"],
    ["craps", "free", "bettor"],
    ["blackjack", "run", "spectator"],
  ])("is nowhere in a %s %s, which plays on with the moves that it is shown", async (game, mode, role) => {
    const [name, other] = [`Rude ${game} ${mode}`, `Foul ${game} ${mode}`];
    const [host, friend] = [await tables.user("guest"), await tables.user("guest")];
    const seats = [await host.open({ game, mode, player: name, seed: "a" })];
    const { id } = seats[0];
    seats.push(await friend.join(id, other, role));
    const watching = await friend.watch(seats[1]);
    const alias = await setHidden(name.toUpperCase(), true);
    await setHidden(other, true);
    await expect.poll(() => JSON.stringify(watching.frame)).not.toMatch(/Rude|Foul/);
    expect(watching.frame.room.host).toBe(alias);
    watching.updates.length = 0;

    const seen: unknown[] = [await friend.api.lobby.list.query(), await host.api.rooms.seat.query({ id })];
    const draws = new Stream("names", game + mode);
    for (let turn = 0; turn < 80; turn++) {
      const seat = seats[draws.below(2)];
      const frame = await tables.services.rooms.frame(id, seat.token);
      const playable = frame.moves.filter(({ action, enabled }) => enabled && action.type !== LEAVE.type);
      const action = anyMove(playable, draws);
      const disabled = frame.moves.find(({ enabled, reason }) => !enabled && reason?.includes("#"));
      if (disabled) expect((await host.attempt(seat, disabled.action)).body.message).toBe(disabled.reason);
      if (action && !frame.room.closed) await tables.services.rooms.act({ ...seat, action });
      seen.push(frame);
    }
    seen.push(await host.api.rooms.events.query(seats[0]));
    for (const seat of seats) seen.push(await host.attempt(seat, LEAVE));
    await tables.services.rooms.close(id);
    seen.push(watching.updates, await host.api.history.tables.query(), await host.api.rooms.replay.query({ id }));
    expect(watching.updates.length).toBeGreaterThan(10);
    expect(JSON.stringify(seen).match(/.{0,60}(Rude|Foul)/)?.[0]).toBeUndefined();

    // A record needs the real names, so it is kept for those who have seen them already.
    const recordFor = async (who, token?) => (await who.send("GET", `/api/rooms/${id}/record`, { token })).status;
    const stranger = tables.visitor();
    expect([await recordFor(stranger), await recordFor(stranger, "1.forged")]).toEqual([403, 401]);
    expect([await recordFor(friend), await recordFor(stranger, seats[1].token)]).toEqual([200, 200]);
  });

  it.each(["pass", "bettor", "craps", "ROLL"])(
    "may be %s, and still changes nothing else at its table",
    async (name) => {
      const visitor = tables.visitor();
      const frames = [];
      for (const player of [name, "Zed"]) {
        const seat = await visitor.open({ player, seed: "a" });
        const alias = player === name ? await setHidden(name, true) : player;
        await visitor.act(seat, bet("pass"));
        const { view, moves } = await visitor.act(seat, { type: "ROLL", player: `${alias}:shooter` });
        frames.push(JSON.stringify([view, moves]).replaceAll(alias, "Zed"));
      }
      expect(frames[0]).toBe(frames[1]);
      await setHidden(name, false);
    },
  );

  it("leaves boards and packs, cannot be taken, and can be shown again", async () => {
    const user = await tables.user("player", "Grim");
    await user.ok("POST", "/api/packs", {
      body: writeArchive({ "pack.json": '{"name": "grim", "version": "1.0.0", "game": "craps"}' }),
    });
    const seat = await user.open({ mode: "run", player: "Grim", rules: "quick" });
    for (const action of [bet("pass"), { type: "ROLL" }, LEAVE]) await user.act(seat, action);
    const shown = async () => [
      (await user.api.history.bestRuns.query({ game: "craps", rules: "quick" }))[0].players[0],
      (await user.api.registry.pack.query({ name: "grim" })).owner,
    ];
    const alias = await setHidden("grim", true);
    expect(await shown()).toEqual([alias, alias]);
    const { id } = await user.open();
    for (const [path, body] of [
      ["rooms", { game: "craps", mode: "free", player: "Ｇrim" }],
      [`rooms/${id}/join`, { player: "GRIM", role: "bettor" }],
      ["auth/update-user", { name: "grim" }],
      ["auth/sign-up/email", { name: "Grim", email: "grim@example.com", password: PASSWORD }],
    ]) {
      expect((await user.send("POST", `/api/${path}`, { body })).body.code, path).toBe("NAME_HIDDEN");
    }
    await setHidden("Grim", false);
    expect(await shown()).toEqual(["Grim", "Grim"]);
    expect((await audited()).slice(0, 2)).toMatchObject([
      { action: "moderation.show-name", subject: "grim", actor: "admin" },
      { action: "moderation.hide-name", subject: "grim" },
    ]);
  });
});

it("takes a run off its board but not out of its player's history, and puts it back", async () => {
  const user = await tables.user("guest");
  const seat = await user.open({ mode: "run", player: "Cheat", visibility: "invite" });
  for (const action of [bet("pass"), { type: "ROLL" }, LEAVE]) await user.act(seat, action);
  const board = () => user.api.history.bestRuns.query({ game: "craps" });
  const [entry] = await board();
  await moderation.setRunHidden.mutate({ run: { ...entry, partySize: 1 }, hidden: true });
  expect(await board()).toEqual([]);
  expect((await user.api.history.tables.query()).tables).toMatchObject([{ run: { players: ["Cheat"] } }]);
  const { runs } = await moderation.hidden.query();
  await moderation.setRunHidden.mutate({ run: runs[0], hidden: false });
  expect(await board()).toEqual([entry]);
  expect((await audited()).slice(0, 2).map(({ action }) => action)).toEqual([
    "moderation.show-run",
    "moderation.hide-run",
  ]);
});

it("queues reports by subject, one for each person, until an admin deals with them", async () => {
  const [ann, bo] = [await tables.user("guest"), await tables.user("player", "Bo")];
  const report = (who, kind, subject, reason = "Rude") =>
    refusalOf(who.api.reports.file.mutate({ kind, subject, reason }));
  await bo.ok("POST", "/api/packs", {
    body: writeArchive({ "pack.json": '{"name": "spam", "version": "1.0.0", "game": "craps"}' }),
  });
  await report(ann, "pack", "spam");
  await report(ann, "name", "Fine");
  for (const who of [ann, ann, bo]) await report(who, "name", who === ann ? "Vile" : "VILE");
  expect([await report(ann, "pack", "none"), await report(ann, "name", "A", " ")]).toEqual([
    "NO_SUCH_PACK",
    "INVALID_REQUEST",
  ]);
  // A guest's reports follow them to an account, unless it has made the same one.
  await ann.ok("POST", "/api/auth/sign-in/email", { body: { email: bo.email, password: PASSWORD } });
  await report(await tables.user("guest"), "name", "vile", "Very rude");
  expect((await moderation.queue.query()).subjects).toMatchObject([
    { kind: "name", subject: "vile", reports: 2, latest: [{ by: "Guest", reason: "Very rude" }, { by: "Bo" }] },
    { kind: "pack", subject: "spam", reports: 1 },
    { kind: "name", subject: "fine", reports: 1 },
  ]);

  await setHidden("vile", true);
  await moderation.takeDownPack.mutate({ name: "spam" });
  await moderation.dismiss.mutate({ kind: "name", subject: "fine" });
  expect(await moderation.queue.query()).toEqual({ subjects: [], more: false });
  expect((await tables.visitor().send("GET", "/api/packs/spam")).status).toBe(404);
  expect((await audited()).slice(0, 3).map(({ subject }) => subject)).toEqual(["fine", "spam", "vile"]);
  const outcomes = await Promise.all(Array.from({ length: 20 }, (_, n) => report(bo, "name", `Name ${n}`)));
  expect(outcomes).toContain("TOO_MANY_REQUESTS");
});

it("closes sign-ups and guest play at once, and lets those who have a seat or an account play on", async () => {
  const [player, guest, stranger] = [await tables.user("player"), await tables.user("guest"), tables.visitor()];
  const seat = await guest.open();
  const code = async (who, path, body) => (await who.send("POST", `/api/${path}`, { body })).body.code ?? "ok";
  const signUp = (email) => code(tables.visitor(), "auth/sign-up/email", { name: "Al", email, password: PASSWORD });
  const table = { game: "craps", mode: "free", player: "Cy" };
  for (const name of ["signUps", "guestPlay"]) await moderation.setPolicy.mutate({ name, on: false });

  expect([await signUp("al@example.com"), await signUp(player.email)]).toEqual(Array(2).fill("SIGN_UPS_CLOSED"));
  expect([
    await code(stranger, "auth/sign-in/anonymous", {}),
    await code(stranger, "rooms", table),
    await code(guest, "rooms", table),
    await code(stranger, `rooms/${seat.id}/join`, { player: "Cy", role: "spectator" }),
    await refusalOf(guest.api.registry.trial.mutate({ name: "grim", version: "1.0.0", mode: "free", player: "Cy" })),
  ]).toEqual(Array(5).fill("GUEST_PLAY_CLOSED"));
  expect([await code(player, "rooms", table), (await guest.attempt(seat, bet("pass"))).status]).toEqual(["ok", 200]);
  expect(await stranger.api.account.options.query()).toMatchObject({ signUps: false, guestPlay: false });

  for (const name of ["signUps", "guestPlay"]) await moderation.setPolicy.mutate({ name, on: true });
  expect([await signUp("al@example.com"), await code(stranger, "rooms", table)]).toEqual(["ok", "ok"]);
  expect((await audited())[0]).toMatchObject({
    action: "moderation.switch",
    subject: "guestPlay",
    detail: { to: "on" },
  });
});
