import { join } from "node:path";
import { BUILT_IN_PACKS, GAMES } from "@boxman/catalog";
import { availableProducts } from "@boxman/engine";
import { compileOrThrow } from "@boxman/packs/compile";
import { afterAll, beforeAll, expect, it } from "vitest";
import { TRAIL } from "../../../packs/test/feat-pack.ts";
import { newPlace } from "../../test/place.ts";
import { bet, publish } from "../../test/play.ts";
import { PASSWORD, TestServer } from "../../test/test-server.ts";
import type { Visitor } from "../../test/visitor.ts";
import { restoreBackup, writeBackup } from "../database/backup.ts";
import { openStore } from "../database/open.ts";
import { verifyRecord } from "../rooms/verify.ts";

const games = GAMES.map(({ game }) => game);
const [MIDAS, CROESUS, PAUPER, SIX_APPEAL] = ["trail/midas", "trail/croesus", "trail/pauper", "craps/six-appeal"];
/** A core that gains 1,000 at each roll clears one ante with each, and so wins in two. */
const TWO_ROLLS = {
  "craps.feats.locking": true,
  "craps.run.initialTarget": 1000,
  "craps.run.anteMultiplier": 2,
  "craps.run.lastAnte": 2,
  "craps.run.maxBet": 100,
  "craps.run.shooterPicks": 0,
  "craps.boss.every": 0,
};

let server: TestServer;
/** On PostgreSQL it is a second process. */
let other: TestServer;
/** These two began before the release that has feats. */
let veteran: Visitor;
let oldGuest: Visitor;

beforeAll(async () => {
  server = await TestServer.start();
  other = await server.peer();
  [veteran, oldGuest] = [await server.user("player"), await server.user("guest")];
  const { releases, db } = server.services;
  const pack = await compileOrThrow(TRAIL, games);
  await releases.storeBundle(pack, TRAIL);
  // The built-in feats and cores are left out, so that only this pack's decide anything.
  const plain = (await releases.live()).packs.map((each) => ({ ...each, feats: [], hash: `plain-${each.hash}` }));
  for (const each of plain) await releases.storeBundle(each, {});
  const cores = plain[0].products.filter(({ kind }) => kind === "core").map(({ id }) => [`${id}.enabled`, false]);
  const standard = { ...TWO_ROLLS, ...Object.fromEntries(cores) };
  const { id } = await releases.store([...plain, pack], { standard, original: {} });
  await db.$transaction((tx) => releases.publish(tx, { releaseId: id, after: 1, authorId: null, note: "Feats" }));
});
afterAll(() => server.stop());

const open = (user, request = {}) => user.open({ mode: "run", unlocks: true, ...request });
const collection = (user) => user.api.collection.get.query({ game: "craps" });
const reached = async (user) =>
  Object.fromEntries((await collection(user)).feats.map(({ name, reached }) => [name, reached]));
const entry = async (user, id) => (await collection(user)).cards.find(({ card }) => card.id === id);
const coresAt = async (user, seat) => (await user.look(seat)).choice.options.map(({ card }) => card.id).toSorted();

async function offerable({ id }) {
  const { controller, snapshot } = (await server.services.rooms.current(id)).table;
  return availableProducts(controller.table(snapshot.state)).map((product) => product.id);
}

async function take(user, seat, core) {
  const { choice } = await user.look(seat);
  return user.act(seat, { type: "CHOOSE", option: choice.options.find(({ card }) => card.id === core).id });
}

/** Everyone bets the field, and the first of them rolls. */
async function roll(players, amount = 10) {
  const [[user, seat], ...friends] = players;
  // The last roll may have ended the round, and the next starts once everyone has left the shop.
  for (const [each, theirs] of players) await each.attempt(theirs, { type: "START_ROUND" });
  for (const [each, theirs] of players) await each.act(theirs, bet("field", amount));
  for (const [friend, theirs] of friends) await friend.attempt(theirs, { type: "READY" });
  const { moves } = await user.look(seat);
  return user.act(seat, moves.find(({ action }) => action.type === "ROLL").action);
}

async function finish(user, core, request = {}) {
  const seat = await open(user, request);
  await take(user, seat, core);
  const frame = await roll([[user, seat]]);
  if (!frame.over) {
    await roll([[user, seat]], 30);
    await user.act(seat, { type: "CHOOSE", option: "cash-out" });
  }
  return seat;
}

const signUp = (guest, email) =>
  guest.ok("POST", "/api/auth/sign-up/email", { body: { name: "New", email, password: PASSWORD } });

it("locks only a run that asks for it, without a seed, under a profile that locks", async () => {
  const user = await server.user("guest");
  const locked = await open(user);
  expect(await coresAt(user, locked)).toEqual([MIDAS, PAUPER]);
  expect(await offerable(locked)).not.toContain(SIX_APPEAL);
  for (const request of [{ unlocks: undefined }, { seed: "chosen" }, { profile: "original" }]) {
    expect(await offerable(await open(user, request))).toEqual(expect.arrayContaining([CROESUS, SIX_APPEAL]));
  }
  const free = await open(user, { mode: "free" });
  await user.act(free, { type: "EQUIP_CHIP", productId: SIX_APPEAL });
  await user.act(free, { type: "START_RUN" });
  expect(await coresAt(user, free)).toEqual([MIDAS, PAUPER]);
  expect((await user.attempt(free, { type: "LOCK_PRODUCTS", productIds: [] })).body.code).toBe("FORBIDDEN_ACTION");
});

it("unlocks with a lost run and says so, while a table that was open keeps its locks", async () => {
  const user = await server.user("guest");
  const earlier = await open(user);
  const seat = await finish(user, PAUPER);
  const earned = await user.api.collection.earned.query({ id: seat.id });
  expect(earned).toMatchObject({
    feats: [{ name: "play" }],
    cards: [{ id: CROESUS }, { id: SIX_APPEAL }],
    stake: null,
  });
  expect(await entry(user, PAUPER)).toMatchObject({ record: { runs: 1, wins: 0, stage: 1, stake: 0 } });
  expect(await coresAt(user, await open(user))).toEqual([CROESUS, MIDAS, PAUPER]);
  expect(await offerable(earlier)).not.toContain(SIX_APPEAL);
  expect((await user.api.collection.earned.query({ id: (await finish(user, PAUPER)).id })).feats).toEqual([]);

  const record = await user.ok("GET", `/api/rooms/${seat.id}/record`);
  const verify = () => verifyRecord([JSON.stringify(record)], { games, trusted: BUILT_IN_PACKS });
  expect(await verify()).toMatchObject({ summary: "Bust at ante 1" });
  record.log[0].steps = record.log[0].steps.filter(({ action }) => action.type !== "LOCK_PRODUCTS");
  await expect(verify()).rejects.toThrow("gives other events");
});

it("opens each stake to the cores that have won the one below, and a mode by its feat", async () => {
  const user = await server.user("guest");
  const refusal = async (mode) => {
    const body = { game: "craps", mode, player: "Ann", unlocks: true };
    return (await user.send("POST", "/api/rooms", { body })).body.message;
  };
  expect(await refusal("trail/second")).toBe("Second is locked. Win a standard run with one of your cores.");
  expect(await refusal("trail/dare")).toBe("Dare is locked. Do win.");
  await open(user, { mode: "trail/third", seed: "chosen" });

  const won = await user.api.collection.earned.query({ id: (await finish(user, MIDAS)).id });
  expect(won).toMatchObject({
    modes: [{ name: "Dare" }],
    stake: { core: "midas", mode: { name: "Second", stake: 2 } },
  });
  expect(await coresAt(user, await open(user, { mode: "trail/second" }))).toEqual([MIDAS]);
  expect(await refusal("trail/third")).toBe("Third is locked. Win stake 2 with one of your cores.");
  expect((await reached(user)).climb).toBe(0);

  await finish(user, CROESUS, { mode: "trail/third", unlocks: false });
  expect(await coresAt(user, await open(user, { mode: "trail/second" }))).toEqual([CROESUS, MIDAS]);
  expect(await coresAt(user, await open(user, { mode: "trail/third" }))).toEqual([CROESUS]);
  expect(await entry(user, CROESUS)).toMatchObject({ record: { runs: 1, wins: 1, stage: 2, stake: 3 } });
  expect((await reached(user)).climb).toBe(2);
});

it("counts each event once, through a restart and a change of process, and nothing at a seeded table", async () => {
  const user = await server.user("guest");
  await finish(user, MIDAS, { seed: "chosen" });
  expect(await server.services.db.progress.count({ where: { userId: user.id } })).toBe(0);
  const seat = await open(user);
  await take(user, seat, MIDAS);
  await roll([[user, seat]]);
  await server.restart();
  await roll([[other.visitor(), seat]], 30);
  await user.act(seat, { type: "CHOOSE", option: "cash-out" });
  await Promise.all([finish(user, MIDAS), finish(user, PAUPER)]);
  expect(await reached(user)).toMatchObject({ rolls: 5, "long-run": 2, staked: 40, bold: 30 });
  expect(await entry(user, MIDAS)).toMatchObject({ record: { runs: 2, wins: 2, stage: 2, stake: 1 } });
});

it("gives friends the host's pool, and the win only to those who sat down before the first roll", async () => {
  const [host, early, late] = [await server.user("guest"), await server.user("guest"), await server.user("guest")];
  await finish(host, PAUPER);
  const seat = await open(host);
  await take(host, seat, MIDAS);
  const players = [[host, seat]];
  for (const [friend, name] of [
    [early, "Bo"],
    [late, "Cy"],
  ]) {
    const theirs = await friend.join(seat.id, name);
    await take(friend, theirs, CROESUS);
    players.push([friend, theirs]);
    await roll(players);
  }
  expect(await reached(early)).toMatchObject({ play: 1, rolls: 2, staked: 20, win: 0 });
  expect(await entry(early, CROESUS)).toMatchObject({ needs: [], record: { runs: 1, wins: 1 } });
  expect(await entry(early, MIDAS)).toMatchObject({ record: null });
  expect(await reached(late)).toMatchObject({ play: 0, rolls: 1, staked: 10 });
  expect(await entry(late, CROESUS)).toMatchObject({ needs: ["trail/play"], record: null });
});

it("moves a guest's progress and open run to their account, which downloads it, backs it up and deletes it", async () => {
  const [account, guest] = [await server.user("player"), await server.user("guest")];
  await finish(account, PAUPER);
  const seat = await open(guest);
  await take(guest, seat, MIDAS);
  await roll([[guest, seat]]);
  await guest.ok("POST", "/api/auth/sign-in/email", { body: { email: account.email, password: PASSWORD } });
  await roll([[guest, seat]]);
  expect(await reached(account)).toMatchObject({ rolls: 3, win: 1 });
  expect(await entry(account, MIDAS)).toMatchObject({ record: { runs: 1, wins: 1 } });

  const [{ content }] = (await account.ok("GET", "/api/auth/data")).progress;
  expect(JSON.parse(content).done).toContain("trail/win");
  const place = await newPlace();
  const file = join(server.place.dataFolder, "progress.backup");
  await writeBackup(server.services.store, file);
  await restoreBackup(file, () => openStore(place, "serve", server.services.log));
  const restored = await openStore(place, "serve", server.services.log);
  expect(await restored.db.progress.findFirst({ where: { userId: account.id } })).toMatchObject({ content });
  await restored.close();
  await place.remove();

  await account.ok("POST", "/api/auth/delete-user", { body: { password: PASSWORD, confirm: true } });
  expect(await server.services.db.progress.count({ where: { userId: account.id } })).toBe(0);
});

it("leaves players what was free when they began, also a guest who signs up afterwards", async () => {
  await signUp(oldGuest, "old-guest@example.com");
  for (const user of [veteran, oldGuest]) {
    const pool = await offerable(await open(user));
    expect([pool.includes(SIX_APPEAL), pool.includes(CROESUS)]).toEqual([true, false]);
  }
  const { cards } = await veteran.api.collection.earned.query({ id: (await finish(veteran, PAUPER)).id });
  expect(cards.map(({ id }) => id)).toEqual([CROESUS]);
});

it("locks nothing once a designer turns locking off", async () => {
  const user = await server.user("guest");
  await publish(server.services, { "craps.feats.locking": false });
  expect(await coresAt(user, await open(user, { mode: "trail/third" }))).toEqual([CROESUS, MIDAS, PAUPER]);
  expect((await collection(user)).cards.flatMap(({ needs }) => needs)).toEqual([]);
});
