import { PROFILES } from "@boxman/catalog";
import { afterAll, beforeAll, expect, test } from "vitest";
import { SHIPPED_BUILD } from "../../test/build.ts";
import { MIN_BET, ship } from "../../test/designing.ts";
import { TestServer } from "../../test/test-server.ts";

// The server's other tests have fixed profiles. These have the ones that ship, and hold however those are tuned.
let server: TestServer;
beforeAll(async () => {
  server = await TestServer.start({ build: SHIPPED_BUILD });
});
afterAll(() => server.stop());

test.each(Object.keys(PROFILES))("a run of each game starts under the shipped profile %s", async (profile) => {
  const visitor = server.visitor();
  for (const { game } of SHIPPED_BUILD.games) {
    const seat = await visitor.open({ game: game.id, mode: "run", profile, seed: "shipped" });
    const { seq, moves } = await visitor.look(seat);
    const move = moves.find(({ enabled, action }) => enabled && action.type !== "LEAVE");
    expect((await visitor.act(seat, move.action)).seq).toBe(seq + 1);
  }
});

test("a designer publishes on top of the shipped profiles, and only the edited key changes", async () => {
  const { releases } = server.services;
  const before = (await releases.live()).profiles;
  expect(before).toMatchObject(PROFILES);
  const minBet = Number(before.standard["craps.table.minBet"]) + 1;
  await ship((await server.user("admin")).api, { [MIN_BET]: minBet });
  expect((await releases.live()).profiles.standard).toEqual({ ...before.standard, "craps.table.minBet": minBet });
});
