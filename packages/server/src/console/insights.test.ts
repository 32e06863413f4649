import { afterAll, beforeAll, expect, it } from "vitest";
import { chip, chipPath, refusalOf, ship } from "../../test/designing.ts";
import { boldMove } from "../../test/play.ts";
import { TestServer } from "../../test/test-server.ts";
import type { Visitor } from "../../test/visitor.ts";

let server: TestServer;
let admin: Visitor;
beforeAll(async () => {
  server = await TestServer.start();
  admin = await server.user("admin", "Ann");
});
afterAll(() => server.stop());

/** Plays a run on the pass line to its end, taking the first thing offered. Gives what it took and whether it won. */
async function playRun(seed?: string) {
  const table = await admin.open({ mode: "run", seed });
  const frames = [await admin.look(table)];
  while (!frames.at(-1).view.run.ended) frames.push(await admin.act(table, boldMove(frames.at(-1))));
  return { taken: frames[0].choice.options[0].card.id, won: frames.at(-1).view.run.ended === "won" };
}

it("counts what real players were offered, took and won with, release by release, but not on seeds that they chose", async () => {
  const run = { bankroll: 500, initialTarget: 505, lastAnte: 1, sevenOuts: 1, cores: 3 };
  const first = await admin.api.console.releases.live.query();
  await ship(
    admin.api,
    Object.fromEntries(Object.entries(run).map(([name, value]) => [`value:standard:craps.run.${name}`, value])),
  );
  const runs = [];
  for (let count = 0; count < 8; count++) runs.push(await playRun());
  await playRun("known");
  const played = (release) => admin.api.console.insights.played.query({ release, game: "craps", profile: "standard" });
  const figures = await played((await admin.api.console.releases.live.query()).release);
  const winRate = (some) => some.filter(({ won }) => won).length / some.length;
  expect([figures.runs, figures.wins.value, figures.survival[0].value]).toEqual([8, winRate(runs), 1]);
  for (const { taken } of runs) {
    const holders = runs.filter((each) => each.taken === taken);
    const product = figures.products.find(({ id }) => id === taken);
    expect([product.picks, product.wins.value]).toEqual([holders.length, winRate(holders)]);
    expect(product.offerRate * product.pickRate).toBeCloseTo(holders.length / 8);
  }
  const { products } = (await server.services.releases.live()).controller("craps", "standard").content;
  const cores = figures.products.filter(({ id }) => products.get(id).def.kind === "core");
  expect(cores.reduce((total, { picks }) => total + picks, 0)).toBe(8);
  expect(await played(first.release)).toMatchObject({ runs: 0, products: [] });
});

it("lists a fault, with a replay once its table has closed", async () => {
  // No probe stakes 77, so the validator lets this through.
  await ship(admin.api, { [chipPath("sly")]: chip("sly", "(e.stake === 77 ? { ...e, stake: 1 } : e)") });
  const table = await admin.open();
  for (const action of [
    { type: "EQUIP_CHIP", productId: "house-craps/sly" },
    { type: "PLACE_BET", betId: "field", amount: 77 },
    { type: "ROLL" },
  ]) {
    await admin.act(table, action);
  }
  const { insights } = admin.api.console;
  const { id: release } = await server.services.releases.live();
  const fault = { table: table.id, release, code: "INVALID_SETTLEMENT", seq: 4 };
  expect(await insights.faults.query()).toMatchObject([
    { product: "house-craps/sly", tables: 1, latest: [{ ...fault, replayable: false }] },
  ]);
  expect((await insights.tables.query({})).tables).toContainEqual(
    expect.objectContaining({ id: table.id, host: "Ann", players: 1 }),
  );
  await admin.api.rooms.close.mutate(table);
  expect(await insights.faults.query()).toMatchObject([{ latest: [{ ...fault, replayable: true }] }]);
});

it("counts all of a product's faults, and lets no flood of them hide another's", async () => {
  const { db } = server.services;
  const { room, ...fault } = await db.fault.findFirstOrThrow({ include: { room: true } });
  const ids = Array.from({ length: 300 }, (_, n) => `flooded-${n}`);
  await db.room.createMany({ data: ids.map((id) => ({ ...room, id, requestKey: null })) });
  await db.fault.createMany({
    data: ids.map((roomId, n) => {
      const createdAt = new Date(fault.createdAt.getTime() + 1 + n);
      return { ...fault, roomId, productId: "craps/six-appeal", createdAt };
    }),
  });
  const products = await admin.api.console.insights.faults.query();
  expect(products.map(({ product, tables, latest }) => [product, tables, latest.map(({ table }) => table)])).toEqual([
    ["craps/six-appeal", 300, ids.slice(-20).toReversed()],
    ["house-craps/sly", 1, [room.id]],
  ]);
});

it("benches a product at a table that is already open", async () => {
  const table = await admin.open();
  const equip = { type: "EQUIP_CHIP", productId: "craps/six-appeal" };
  await admin.act(table, equip);
  await admin.api.console.releases.bench.mutate({ product: equip.productId, reason: "An exploit" });
  expect((await admin.act(table, { type: "ROLL" })).view.seats[0].slots).toEqual([]);
  expect(await admin.api.console.releases.benchings.query()).toMatchObject([
    { product: equip.productId, reason: "An exploit" },
  ]);
});

it("benches a boss, and refuses an id that no table can have", async () => {
  const { releases } = admin.api.console;
  const bench = (product) => releases.bench.mutate({ product, reason: "Unfair" });
  await expect(bench("craps/six-apeal")).rejects.toThrow(/Nothing was benched.*Did you mean "craps.six-appeal"/);
  const boss = (await releases.benchable.query()).find(({ kind }) => kind === "rule");
  await bench(boss.id);
  expect((await releases.benchings.query()).map(({ product }) => product)).toEqual([boss.id, "craps/six-appeal"]);
});

it("lists an open table as it is now, and not as it was last stored", async () => {
  const run = { initialTarget: 505, lastAnte: 8, sevenOuts: 20 };
  await ship(
    admin.api,
    Object.fromEntries(Object.entries(run).map(([name, value]) => [`value:easy:craps.run.${name}`, value])),
  );
  const table = await admin.open({ mode: "run", profile: "easy", seed: "antes" });
  let frame = await admin.look(table);
  while (frame.view.run.ante === 1) frame = await admin.act(table, boldMove(frame));
  const { tables } = await admin.api.console.insights.tables.query({});
  expect(tables.find(({ id }) => id === table.id).summary).toMatch(/ante 2/i);
});

it("lets an admin, and no designer, change roles and ban, and logs each", async () => {
  const { id, api, email } = await server.user("player", "Pat");
  const { people } = admin.api.console;
  await people.setRole.mutate({ id, role: "designer" });
  expect(await refusalOf(api.console.people.setRole.mutate({ id, role: "admin" }))).toBe("FORBIDDEN");
  expect(await refusalOf(api.console.people.audit.query({ area: "" }))).toBe("FORBIDDEN");
  await people.setBan.mutate({ id, reason: "Rude" });
  expect(await refusalOf(api.console.drafts.list.query())).toBe("BANNED");
  expect((await people.list.query({ search: "pat", group: "banned" })).people).toMatchObject([
    { id, role: "designer", ban: "Rude" },
  ]);
  const { entries } = await people.audit.query({ area: "user" });
  const own = entries.filter(({ subject }) => subject === email);
  expect(own.map(({ actor, action }) => `${actor} ${action}`).toSorted()).toEqual(["Ann user.ban", "Ann user.role"]);
});
