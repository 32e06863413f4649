import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { BUILD } from "../../test/build.ts";
import { refusalOf } from "../../test/designing.ts";
import { bet, publish } from "../../test/play.ts";
import { TestServer } from "../../test/test-server.ts";
import type { Visitor } from "../../test/visitor.ts";
import { verifyRecord } from "./verify.ts";

// On PostgreSQL, `here` and `there` are at different servers.
let one: TestServer, two: TestServer;
let here: Visitor, there: Visitor;

/** The first roll ends a run with these numbers, if all of its money is on the field. */
const SHORT = {
  "craps.run.cores": 0,
  "craps.run.lastAnte": 1,
  "craps.run.bankroll": 10,
  "craps.run.initialTarget": 11,
};
const build = { ...BUILD, builtIn: { ...BUILD.builtIn, profiles: { standard: SHORT, other: SHORT } } };

beforeAll(async () => {
  one = await TestServer.start({ build });
  two = await one.peer();
  [here, there] = [one.visitor(), two.visitor()];
});
afterAll(() => one.stop());

const remove = (who, { id, token }, player, idempotencyKey?) =>
  who.send("POST", `/api/rooms/${id}/remove`, { token, body: { player, idempotencyKey } });
const again = (who, after, player, more = {}) => who.api.rooms.create.mutate({ game: "craps", player, after, ...more });
const codeOf = async (answer) => (await answer).body.code;

async function finish(host, ...friends) {
  for (const seat of [host, ...friends]) await here.act(seat, bet("field"));
  const { choice } = await here.act(host, { type: "ROLL" });
  if (choice) await here.act(host, { type: "CHOOSE", option: "cash-out" });
}

describe("removing someone", () => {
  it("is for the host alone, and is done once", async () => {
    const ann = await here.open();
    const [bo, cy] = [await there.join(ann.id, "Bo"), await there.join(ann.id, "Cy", "spectator")];
    const refused = [
      remove(there, bo, "Cy"),
      remove(there, cy, "Ann"),
      remove(here, ann, "Ann"),
      remove(here, ann, "Ann:shooter"),
      here.attempt(ann, { type: "REMOVE_PLAYER", player: "Bo" }),
    ];
    expect(await Promise.all(refused.map(codeOf))).toEqual([
      "NOT_YOUR_TABLE",
      "NOT_YOUR_TABLE",
      "CANNOT_REMOVE_HOST",
      "UNKNOWN_PLAYER",
      "FORBIDDEN_ACTION",
    ]);
    const twice = await Promise.all([remove(here, ann, "Bo", "key"), remove(there, ann, "Bo", "key")]);
    expect(twice.map(({ body }) => body.seq)).toEqual([4, 4]);
    expect(await codeOf(remove(here, ann, "Bo"))).toBe("UNKNOWN_PLAYER");
    expect(await codeOf(remove(here, ann, "Cy", "key"))).toBe("IDEMPOTENCY_KEY_REUSED");
  });

  it("tells them, and keeps out their token, their account and their name", async () => {
    const guest = await two.user("guest");
    const ann = await here.open({ game: "blackjack" });
    const bo = await guest.join(ann.id, "Bo", "spectator");
    const sees = await guest.watch(bo);
    await remove(here, ann, "Bo");
    await expect.poll(() => sees.frame).toMatchObject({ removed: true, player: null, moves: [] });
    expect(await guest.look({ id: ann.id, ...(await guest.api.rooms.seat.query(ann)) })).toMatchObject({
      removed: true,
    });

    const join = (who, player) =>
      who.send("POST", `/api/rooms/${ann.id}/join`, { body: { player, role: "spectator" } });
    for (const answer of [
      await guest.attempt(bo, { type: "LEAVE_TABLE" }),
      await join(guest, "Di"),
      await join(there, "BO"),
    ])
      expect([answer.status, answer.body.code]).toEqual([403, "REMOVED_FROM_TABLE"]);
    expect((await join(there, "Di")).status).toBe(200);
    expect((await here.look(ann)).removed).toBe(false);

    await here.api.rooms.remove.mutate({ ...ann, player: "Di", lock: true });
    expect(await join(there, "Ed")).toMatchObject({ status: 403, body: { code: "TABLE_LOCKED" } });
    expect((await there.look({ id: ann.id })).room.openRoles).toEqual([]);
  });

  it("leaves the run ranked among parties of its size, with a record that verifies", async () => {
    await publish(one.services, { "craps.run.bankroll": 1000, "craps.run.initialTarget": 5000 });
    const ann = await here.open({ mode: "run" });
    const bo = await there.join(ann.id, "Bo");
    await there.act(bo, bet("place-6", 12));
    await here.act(ann, bet("field"));
    await here.act(ann, { type: "ROLL" });
    await remove(there, ann, "Bo");
    await here.api.rooms.close.mutate(ann);
    const board = await there.api.history.bestRuns.query({ game: "craps", partySize: 2 });
    expect(board).toMatchObject([{ roomId: ann.id, players: ["Ann", "Bo"] }]);
    const record = JSON.stringify(await here.ok("GET", `/api/rooms/${ann.id}/record`));
    const verdict = await verifyRecord([record], {
      games: BUILD.games.map(({ game }) => game),
      trusted: BUILD.builtIn.packs,
    });
    expect(verdict.replayed).toBe(verdict.actions);
    expect(await refusalOf(again(there, bo, "Bo"))).toBe("REMOVED_FROM_TABLE");
  });
});

describe("playing again", () => {
  async function ended() {
    const ann = await here.open({ mode: "run", profile: "other", rules: "casino", visibility: "invite", seed: "a" });
    const [bo, cy] = [await there.join(ann.id, "Bo"), await there.join(ann.id, "Cy", "spectator")];
    await finish(ann, bo);
    return { ann, bo, cy };
  }

  it("brings everyone to one table on the live release, however they race and repeat", async () => {
    const { ann, bo, cy } = await ended();
    const release = await publish(one.services, { "craps.run.reward": 7 });
    expect(await refusalOf(again(there, cy, "Cy"))).toBe("NOT_YOUR_TABLE");
    const seats = await Promise.all([
      again(here, ann, "Ann"),
      again(there, bo, "Bo"),
      again(there, ann, "Ann"),
      again(here, bo, "Bo"),
    ]);
    expect(seats.slice(2)).toEqual(seats.slice(0, 2));
    const frames = await Promise.all(
      [...seats.slice(0, 2), await again(there, cy, "Cy")].map((seat) => here.look(seat)),
    );
    expect(frames.map(({ player, room }) => [player, room.id])).toEqual(
      ["Ann", "Bo", "Cy"].map((name) => [name, seats[0].id]),
    );
    expect(frames[2].room).toMatchObject({
      release,
      profile: "other",
      mode: "run",
      visibility: "invite",
      ranked: true,
      awaited: 0,
    });
    expect(frames[2].view.seats.filter(({ role }) => role === "bettor")).toHaveLength(2);
  });

  it("invites the others while it is open, and seats a latecomer where they cannot unrank it", async () => {
    const { ann, bo } = await ended();
    const hosts = [];
    there.connect().rooms.watchNext.subscribe(bo, { onData: (next) => hosts.push(next?.host ?? null) });
    await expect.poll(() => hosts).toEqual([null]);
    const next = await again(here, ann, "Ann");
    await expect.poll(() => hosts.at(-1)).toBe("Ann");
    expect((await here.look(next)).room.awaited).toBe(1);

    // Whatever the roll, a pass bet of half the bankroll cannot bust the run, and a win waits for the host's choice.
    await here.act(next, bet("pass", 5));
    await here.act(next, { type: "ROLL" });
    const { room, view } = await there.look(await again(there, bo, "Bo"));
    expect([room.ranked, room.awaited, view.seats.at(-1).role]).toEqual([true, 0, "spectator"]);

    await here.api.rooms.close.mutate(next);
    await expect.poll(() => hosts.at(-1)).toBe(null);
    const third = await again(there, bo, "Bo");
    expect([third.id === next.id, (await again(here, ann, "Ann")).id]).toEqual([false, third.id]);
  });

  it("is refused before the end, to a stranger, and with another game than the last", async () => {
    const { ann } = await ended();
    const open = await here.open({ mode: "run" });
    expect(await refusalOf(again(here, open, "Ann"))).toBe("TABLE_OPEN");
    expect(await refusalOf(again(here, { id: ann.id, token: open.token }, "Ann"))).toBe("INVALID_TOKEN");
    for (const other of [
      { seed: "b" },
      { mode: "free" },
      { profile: "standard" },
      { event: "daily" },
      { visibility: "public" },
    ])
      expect(await refusalOf(again(here, ann, "Ann", other))).toBe("INVALID_REQUEST");
  });
});
