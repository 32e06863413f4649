import type { CrapsView } from "@boxman/craps";
import { afterEach, beforeEach, expect, it } from "vitest";
import { bet, publish } from "../../test/play.ts";
import { BUILD, TestServer } from "../../test/test-server.ts";
import type { Visitor } from "../../test/visitor.ts";

let server: TestServer;
let visitor: Visitor;

beforeEach(async () => {
  server = await TestServer.start();
  visitor = server.visitor();
});
afterEach(() => server.stop());

const equip = (productId) => ({ type: "EQUIP_CHIP", productId });
const caller = { address: "127.0.0.1", identify: async () => null };

/** What a place bet of 12 on the 6 wins with some chips, at a table whose seed sets a point of 6 and makes it. */
async function winOnSix(seat, chips) {
  for (const chip of chips) await visitor.act(seat, equip(chip));
  await visitor.act(seat, { type: "ROLL" });
  await visitor.act(seat, bet("place-6", 12));
  const { view } = await visitor.act<CrapsView>(seat, { type: "ROLL" });
  return view.seats[0].wealth - 1000;
}

async function seedOfTwoSixes() {
  const controller = (await server.services.releases.live()).controller("craps", "standard");
  for (let n = 0; ; n++) {
    let { state } = controller.open({ seed: `${n}` }, "Ann", "free");
    for (const _ of [1, 2]) state = controller.act(state, "Ann", { type: "ROLL" }).state ?? state;
    if (state.history.map(([a, b]) => a + b).join() === "6,6") return `${n}`;
  }
}

it("pays the new amount at a new table, and the old at one opened before, even after an upgrade", async () => {
  const seed = await seedOfTwoSixes();
  const [old, older] = [await visitor.open({ seed }), await visitor.open({ seed })];
  await publish(
    server.services,
    { "craps/six-appeal.bonus": 100 },
    { double: "(events) => events.map((e) => boost(e, 100))" },
  );
  expect(await winOnSix(await visitor.open({ seed }), ["craps/six-appeal", "extra/double"])).toBe(56);
  expect(await winOnSix(old, ["craps/six-appeal"])).toBe(21);
  expect((await visitor.attempt(old, equip("extra/double"))).body.code).toBe("UNKNOWN_PRODUCT");

  // A build that ships none of those bundles has only the stored ones, which it runs in the sandbox.
  await server.restart({ build: { ...BUILD, builtIn: { ...BUILD.builtIn, packs: [] } } });
  expect(await winOnSix(older, ["craps/six-appeal"])).toBe(21);
});

it("lets one of two simultaneous publishers through", async () => {
  const { releases, db } = server.services;
  const live = await releases.live();
  const stored = await Promise.all(
    [10, 20].map((min) => releases.store(live.packs, { standard: { "craps.table.minBet": min } })),
  );
  const outcomes = await Promise.allSettled(
    stored.map(({ id }) =>
      db.$transaction((tx) => releases.publish(tx, { releaseId: id, after: 1, authorId: null, note: "" })),
    ),
  );
  expect(outcomes.map(({ reason }) => reason?.code).toSorted()).toEqual(["RELEASE_CONFLICT", undefined]);
  expect(await releases.live()).toBe(stored[outcomes.findIndex(({ value }) => value === 2)]);
});

it("benches a chip that faults, plays the same roll without it, and keeps its words from players", async () => {
  await publish(server.services, {}, { broken: '() => { throw new Error("my own\\0 words"); }' });
  const seat = await visitor.open({ seed: await seedOfTwoSixes() });
  const watching = await visitor.watch(seat);
  expect(await winOnSix(seat, ["extra/broken"])).toBe(14);
  await expect
    .poll(() => watching.updates.flatMap(({ events }) => events ?? []))
    .toContainEqual({
      type: "BENCHED",
      product: "extra/broken",
      code: "HOOK_THREW",
      line: "Extra was taken out of play because it broke. What was paid for it is refunded.",
    });
  expect(JSON.stringify(watching.updates)).not.toContain("my own");
  expect(await server.services.db.fault.findMany()).toMatchObject([
    { roomId: seat.id, productId: "extra/broken", message: expect.stringContaining("my own") },
  ]);
});

it("benches a product at every table, in memory or not, but not at a preview", async () => {
  const [asleep, awake] = [await visitor.open(), await visitor.open()];
  const { rooms, releases } = server.services;
  const preview = await rooms.createPrivate(
    { game: "craps", mode: "free", player: "Ann" },
    caller,
    "preview",
    await releases.live(),
  );
  for (const seat of [asleep, awake, preview]) await visitor.act(seat, equip("craps/six-appeal"));
  await server.restart();
  const watching = await visitor.watch<CrapsView>(awake);
  await server.services.benchings.bench(null, "craps/six-appeal", "An exploit");

  await expect.poll(() => watching.frame.view.seats[0].slots).toEqual([]);
  const slotsAt = async (seat) => (await visitor.act<CrapsView>(seat, bet("pass"))).view.seats[0].slots.length;
  expect([await slotsAt(asleep), await slotsAt(preview)]).toEqual([0, 1]);
  expect((await visitor.attempt(await visitor.open(), equip("craps/six-appeal"))).status).toBe(400);
  expect((await visitor.look(preview)).room).toMatchObject({ kind: "preview", visibility: "invite", ranked: false });
});
