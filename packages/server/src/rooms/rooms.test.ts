import type { CrapsView } from "@boxman/craps";
import { seedHash } from "@boxman/engine";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { bet } from "../../test/play.ts";
import { TestServer } from "../../test/test-server.ts";
import type { Visitor } from "../../test/visitor.ts";

let server: TestServer;
let visitor: Visitor;

beforeAll(async () => {
  server = await TestServer.start();
  visitor = server.visitor();
});
afterAll(() => server.stop());

const seatOf = (view: CrapsView, id: string) => view.seats.find((seat) => seat.id === id);

describe("a table over REST", () => {
  it("seats its host as bettor and shooter, and answers an action as it does a GET", async () => {
    const ann = await visitor.open();
    const placed = await visitor.act<CrapsView>(ann, bet("pass"));
    expect(seatOf(placed.view, "Ann")).toMatchObject({ bankroll: 990, positions: [{ betId: "pass", stake: 10 }] });
    expect(await visitor.look(ann)).toEqual(placed);
    const roll = placed.moves.find(({ action }) => action.type === "ROLL");
    const rolled = await visitor.act<CrapsView>(ann, roll.action);
    expect([rolled.seq, rolled.view.rolls]).toEqual([placed.seq + 1, 1]);
  });

  it("is a run, in its frame, the lobby and history, once its host has started one", async () => {
    const guest = await server.user("guest");
    const ann = await guest.open();
    expect((await guest.look(ann)).room.mode).toBe("free");
    const { room } = await guest.act(ann, { type: "START_RUN" });
    const pages = [await guest.api.lobby.list.query(), await guest.api.history.tables.query()];
    const modes = pages.map(({ tables }) => tables.find(({ id }) => id === ann.id).mode);
    expect([room.mode, ...modes]).toEqual(["run", "run", "run"]);
  });

  it("is not a guest's to resume once they have left it", async () => {
    const guest = await server.user("guest");
    const seat = await guest.join((await visitor.open()).id, "Bo", "bettor");
    expect((await guest.api.history.tables.query()).tables).toMatchObject([{ closed: false, seated: true }]);
    await guest.act(seat, { type: "LEAVE_TABLE" });
    expect((await guest.api.history.tables.query()).tables).toMatchObject([{ closed: false, seated: false }]);
  });

  it("shows the public no moves", async () => {
    const { id } = await visitor.open();
    expect(await visitor.look({ id })).toMatchObject({ moves: [], choice: null, over: false, player: null });
  });

  it("refuses a disabled move with the move's own code and reason, and changes nothing", async () => {
    const ann = await visitor.open();
    const before = await visitor.look(ann);
    const { action, code, reason } = before.moves.find(({ enabled }) => !enabled);
    expect(await visitor.attempt(ann, action)).toMatchObject({ status: 400, body: { code, message: reason } });
    expect(await visitor.look(ann)).toEqual(before);
  });

  it.each([
    [{ game: "crap" }, "UNKNOWN_GAME", /Did you mean "?craps/],
    [{ profile: "constructor" }, "UNKNOWN_PROFILE", /standard/],
    [{ rules: "house" }, "UNKNOWN_RULES", /casino or quick/],
    [{ mode: "ranked" }, "INVALID_REQUEST", /^mode/],
    [{ player: "<b>" }, "INVALID_PLAYER_ID", /letters/],
    [{ seed: "a\0b" }, "INVALID_REQUEST", /^seed/],
  ])("refuses to open with %j", async (request, code, message) => {
    const body = { game: "craps", mode: "free", player: "Ann", ...request };
    expect(await visitor.send("POST", "/api/rooms", { body })).toMatchObject({
      status: 400,
      body: { code, message: expect.stringMatching(message) },
    });
  });

  it("gives the same dice for the same chosen seed, unranked", async () => {
    const play = async () => {
      const ann = await visitor.open({ seed: "lucky" });
      return visitor.act<CrapsView>(ann, { type: "ROLL" });
    };
    const [first, second] = [await play(), await play()];
    expect(first.view.history).toEqual(second.view.history);
    expect(first.room).toMatchObject({ ranked: false, seedHash: seedHash("lucky") });
  });
});

describe("many at once", () => {
  it("lands all of forty simultaneous bets", async () => {
    const host = await visitor.open();
    const seats = [host];
    for (let n = 1; n < 8; n++) seats.push(await visitor.join(host.id, `P${n}`));
    await Promise.all(seats.flatMap((seat) => [1, 2, 3, 4, 5].map(() => visitor.act(seat, bet("field")))));
    const { view } = await visitor.look<CrapsView>(host);
    const stakes = view.seats.filter(({ role }) => role === "bettor").map(({ positions }) => positions[0]?.stake);
    expect(stakes).toEqual(Array(8).fill(50));
  });

  it("holds all simultaneous joins, and gives one name to only one of them", async () => {
    const { id } = await visitor.open();
    const names = ["Bo", "Cy", "Di", "Ed", "Flo", "Flo", "flo"];
    const answers = await Promise.all(
      names.map((player) => visitor.send("POST", `/api/rooms/${id}/join`, { body: { player, role: "bettor" } })),
    );
    const seated = answers.filter(({ status }) => status === 200);
    expect(answers.filter(({ body }) => body.code === "PLAYER_ID_TAKEN").map(({ status }) => status)).toEqual([
      409, 409,
    ]);
    const players = await Promise.all(
      seated.map(async ({ body }) => (await visitor.look({ id, token: body.token })).player),
    );
    expect(players.map((player) => player.toLowerCase())).toEqual(["bo", "cy", "di", "ed", "flo"]);
  });

  it("applies one socket's actions in the order sent", async () => {
    const ann = await visitor.open();
    const socket = visitor.connect();
    const actions = Array.from({ length: 30 }, (_, n) =>
      n % 2 ? { type: "REMOVE_BET", betId: "field" } : bet("field"),
    );
    const receipts = await Promise.all(actions.map((action) => socket.rooms.act.mutate({ ...ann, action })));
    expect(receipts.map(({ seq }) => seq)).toEqual(actions.map((_, n) => n + 2));
  });
});

describe.each(["REST", "tRPC"])("seats over %s", (route) => {
  const codeOf = async (seat, action) =>
    route === "REST"
      ? (await visitor.attempt(seat, action)).body.code
      : visitor.api.rooms.act.mutate({ ...seat, action }).then(
          () => undefined,
          (error) => error.data.refusal,
        );

  it("lets a token act for no other seat or table", async () => {
    const [ann, other] = [await visitor.open(), await visitor.open()];
    const bo = await visitor.join(ann.id, "Bo");
    expect(await codeOf(bo, { ...bet("pass"), player: "Ann" })).toBe("NOT_YOUR_SEAT");
    expect(await codeOf({ ...ann, token: other.token }, bet("pass"))).toBe("INVALID_TOKEN");
    expect(await codeOf({ ...bo, token: bo.token.replace(/^2/, "1") }, bet("pass"))).toBe("INVALID_TOKEN");
    expect((await visitor.look(ann)).seq).toBe(2);
  });

  it("gives a token no hold on a later player of the same name", async () => {
    const { id } = await visitor.open();
    const first = await visitor.join(id, "Bo");
    await visitor.act(first, { type: "LEAVE_TABLE" });
    await visitor.join(id, "Bo");
    expect(await codeOf(first, bet("pass"))).toBe("UNKNOWN_PLAYER");
    expect(await visitor.look(first)).toMatchObject({ player: null, moves: [] });
  });

  it("lets a spectator change nothing", async () => {
    const ann = await visitor.open();
    const spectator = await visitor.join(ann.id, "Sam", "spectator");
    const before = await visitor.look(ann);
    const codes = new Set();
    for (const type of new Set(before.moves.map(({ action }) => action.type))) {
      const { player: _, ...action } = before.moves.find((move) => move.action.type === type).action;
      if (type !== "LEAVE_TABLE") codes.add(await codeOf(spectator, action));
    }
    expect(codes).not.toContain(undefined);
    expect([...codes]).toEqual(expect.arrayContaining(["SPECTATOR_CANNOT_BET", "SPECTATOR_CANNOT_EQUIP"]));
    expect(await visitor.look(ann)).toEqual(before);
  });

  it("refuses the house's actions, and a development table's", async () => {
    const ann = await visitor.open();
    expect(await codeOf(ann, { type: "JOIN_TABLE", player: "Bo", role: "bettor" })).toBe("FORBIDDEN_ACTION");
    expect(await codeOf(ann, { type: "TIMEOUT" })).toBe("FORBIDDEN_ACTION");
    expect(await codeOf(ann, { type: "BENCH_PRODUCT", productId: "x" })).toBe("FORBIDDEN_ACTION");
    expect(await codeOf(ann, { type: "FORCE_DRAWS", draws: [true] })).toBe("NOT_A_DEVELOPMENT_TABLE");
  });
});

describe("idempotency keys", () => {
  it("open one table, however the repeats overlap", async () => {
    const opened = await Promise.all([1, 2, 3].map(() => visitor.open({ idempotencyKey: "a-key-of-16-chars" })));
    expect([...opened, await visitor.open({ idempotencyKey: "a-key-of-16-chars" })]).toEqual(Array(4).fill(opened[0]));
  });

  it("give nobody else the first caller's token", async () => {
    const [ann, bo] = [await server.user("guest"), await server.user("guest")];
    const table = await ann.open({ idempotencyKey: "1" });
    expect((await bo.open({ idempotencyKey: "1" })).id).not.toBe(table.id);
    const join = (who) =>
      who.send("POST", `/api/rooms/${table.id}/join`, { body: { player: "Cy", role: "bettor", idempotencyKey: "1" } });
    expect((await join(ann)).body).toEqual((await join(ann)).body);
    expect((await join(bo)).body.code).toBe("PLAYER_ID_TAKEN");
  });

  it("apply an action once, across a restart, and even when it would now be refused", async () => {
    const ann = await visitor.open();
    const send = (action, key) =>
      visitor.send("POST", `/api/rooms/${ann.id}/actions`, {
        ...ann,
        body: action,
        headers: { "idempotency-key": key },
      });
    await Promise.all([send(bet("field"), "a"), send(bet("field"), "a")]);
    const removed = await send({ type: "REMOVE_BET", betId: "field" }, "b");
    await server.restart();
    expect((await send({ type: "REMOVE_BET", betId: "field" }, "b")).body).toEqual(removed.body);
    expect((await send(bet("field"), "a")).body).toMatchObject({ seq: 3 });
    expect(await send(bet("field", 20), "a")).toMatchObject({ status: 409, body: { code: "IDEMPOTENCY_KEY_REUSED" } });
  });

  it("acknowledge again the action that closed the table", async () => {
    const ann = await visitor.open();
    const leave = { type: "LEAVE_TABLE", idempotencyKey: "bye" };
    expect(await visitor.act(ann, leave)).toEqual(await visitor.act(ann, leave));
  });
});

describe("watching", () => {
  it("sends a frame, then small patches that add up to what a GET gives", async () => {
    const ann = await visitor.open();
    const bo = await visitor.join(ann.id, "Bo");
    const seats = [ann, bo, { id: ann.id }];
    const watchers = await Promise.all(seats.map((seat) => visitor.watch(seat)));
    await visitor.act(bo, bet("pass"));
    await visitor.act(ann, bet("field"));
    for (const [n, seat] of seats.entries())
      await expect.poll(() => watchers[n].frame).toEqual(await visitor.look(seat));
    const [first, last] = [watchers[1].updates[0], watchers[1].updates.at(-1)];
    expect(last.events).toContainEqual(expect.objectContaining({ type: "POSTING", player: "Ann", amount: -10 }));
    expect(JSON.stringify(last).length).toBeLessThan(JSON.stringify(first).length / 20);
  });

  it("shows who is present", async () => {
    const ann = await visitor.open();
    const bo = await visitor.join(ann.id, "Bo");
    const [watching, other] = [await visitor.watch(ann), await visitor.watch(bo)];
    await expect.poll(() => watching.frame.room.present).toEqual(["Ann", "Bo"]);
    other.stop();
    await expect.poll(() => watching.frame.room.present).toEqual(["Ann"]);
  });

  it("resumes the same seat after a restart", async () => {
    const ann = await visitor.open();
    const watching = await visitor.watch<CrapsView>(ann);
    await server.restart();
    await visitor.act(ann, bet("pass"));
    await expect.poll(() => seatOf(watching.frame.view, "Ann").bankroll, { timeout: 10_000 }).toBe(990);
  });
});
