import { afterAll, beforeAll, expect, it } from "vitest";
import { TestServer } from "../../test/test-server.ts";
import type { Visitor } from "../../test/visitor.ts";

let server: TestServer;
let visitor: Visitor;

beforeAll(async () => {
  server = await TestServer.start();
  visitor = server.visitor();
});
afterAll(() => server.stop());

/** Rolls until a round has ended, and returns the frame that answers that roll. */
async function finishRound(seat) {
  for (;;) {
    const frame = await visitor.act(seat, { type: "ROLL" });
    if (frame.view.point === null) return frame;
  }
}

it("leaves the rounds to the players of a table that has not asked to be paced", async () => {
  const seat = await visitor.open();
  await visitor.watch(seat);
  await visitor.watch({ id: seat.id, paced: true });
  expect((await finishRound(seat)).view.phase).toBe("ended");
});

it("starts each round of a table that asked over REST, before it answers, also after a restart", async () => {
  const seat = await visitor.open({ paced: true });
  expect((await finishRound(seat)).view.phase).toBe("come-out");
  await server.restart();
  expect((await finishRound(seat)).view.phase).toBe("come-out");
});

it("paces a table for as long as a player's socket asks, starting with what is overdue", async () => {
  const seat = await visitor.open();
  await finishRound(seat);
  const watching = await visitor.watch({ ...seat, paced: true });
  await expect.poll(() => watching.frame.view.phase).toBe("come-out");
  expect(watching.frame).toEqual(await visitor.look(seat));
  watching.stop();
  await expect.poll(async () => (await visitor.look(seat)).room.present).toEqual([]);
  expect((await finishRound(seat)).view.phase).toBe("ended");
});

it("lets a friend roll once the shooter's socket has stayed closed", async () => {
  const ann = await visitor.open();
  const bo = await visitor.join(ann.id, "Bo");
  const [host, friend] = [await visitor.watch({ ...ann, paced: true }), await visitor.watch({ ...bo, paced: true })];
  host.stop();
  await expect.poll(() => friend.frame.view.seats[0].away).toBe(true);
  expect((await visitor.act(bo, { type: "READY" })).view.rolls).toBe(1);
});
