import { BUILT_IN_PACKS, GAMES } from "@boxman/catalog";
import { immutableJSONPatch } from "immutable-json-patch";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { bet, publish, writeLongLog } from "../../test/play.ts";
import { TestServer } from "../../test/test-server.ts";
import type { Seated, Visitor } from "../../test/visitor.ts";
import { verifyRecord } from "./verify.ts";

const SLOW_ON_77 = `(events) => {
  if (events.some((event) => event.stake === 77)) {
    const text = "a".repeat(2e6);
    for (let i = 0; i < 20000; i++) if (text.indexOf("ab") > 0) return [];
  }
  return events.map((event) => boost(event, 100));
}`;

let server: TestServer;
let visitor: Visitor;

beforeAll(async () => {
  server = await TestServer.start();
  visitor = server.visitor();
});
afterAll(() => server.stop());

it("shows the same page of a long log from the start, from a bookmark and past the end", async () => {
  const seat = await visitor.open({ seed: "long" });
  await writeLongLog(server.services, seat, 2_100);
  const page = (after) => visitor.api.rooms.replay.query({ id: seat.id, after });
  const fromTheStart = await page(2_050);
  expect(await page(2_050)).toEqual(fromTheStart);
  const last = fromTheStart.steps.reduce((view, { patch }) => immutableJSONPatch(view, patch), fromTheStart.start);
  expect(last).toEqual((await visitor.look(seat)).view);
  expect(await page(2 ** 31 - 1)).toMatchObject({ start: last, steps: [], next: null });
}, 180_000);

it("pages events and replays by their bytes, and loses none", async () => {
  const seat = await visitor.open();
  await writeLongLog(server.services, seat, 30, false);
  const whole = await visitor.api.rooms.events.query(seat);
  const padding = `{"padding":"${"x".repeat(200_000)}",`;
  await server.services.db.$executeRaw`
    UPDATE "LogEntry" SET "body" = ${padding} || substr("body", 2) WHERE "roomId" = ${seat.id}`;
  const paged = async () => {
    const events = [];
    for (let after = 0; after !== null; ) {
      const page = await visitor.api.rooms.events.query({ ...seat, after });
      expect(page.next ?? after + 3).toBe(after + 3);
      events.push(...page.events);
      after = page.next;
    }
    return events;
  };
  expect(await paged()).toEqual(whole.events);
  await server.services.rooms.close(seat.id);
  await server.services.archiver.archive(seat.id);
  expect(await paged()).toEqual(whole.events);
  expect((await visitor.api.rooms.replay.query({ id: seat.id, after: 6 })).next).toBe(9);
});

describe("a table that played a pack before it was quarantined", () => {
  let closed: Seated;
  let open: Seated;

  async function rollWithChip(stake: number): Promise<Seated> {
    const seat = await visitor.open();
    await visitor.act(seat, { type: "EQUIP_CHIP", productId: "extra/slow" });
    await visitor.act(seat, bet("field", stake));
    await visitor.act(seat, { type: "ROLL" });
    return seat;
  }

  beforeAll(async () => {
    await publish(server.services, {}, { slow: SLOW_ON_77 });
    closed = await rollWithChip(10);
    await visitor.api.rooms.close.mutate(closed);
    open = await rollWithChip(20);
    for (const stake of [77, 77, 77, 10]) await rollWithChip(stake);
    const faults = await server.services.db.fault.findMany({ orderBy: { createdAt: "asc" } });
    expect(faults.map(({ code }) => code)).toEqual(["TIMED_OUT", "TIMED_OUT", "TIMED_OUT", "PACK_QUARANTINED"]);
  });

  it("is read back whole from a log that has run ahead of its snapshot", async () => {
    const { view } = await visitor.look(open);
    server.services.rooms.loaded.delete(open.id);
    expect((await visitor.look(open)).view).toEqual(view);
  });

  it("can be replayed and verified", async () => {
    const { steps } = await visitor.api.rooms.replay.query({ id: closed.id });
    expect(steps.at(-1).action.type).toBe("ROLL");
    const record = await visitor.ok("GET", `/api/rooms/${closed.id}/record`);
    const games = GAMES.map(({ game }) => game);
    expect((await verifyRecord([JSON.stringify(record)], { games, trusted: BUILT_IN_PACKS })).replayed).toBe(
      steps.length,
    );
  });
});
